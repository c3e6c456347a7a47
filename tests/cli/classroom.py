"""People in a class, who talk to the server as the page would."""

import csv
import io
import itertools
import json

from serving import Player, ask, fetch


class Person(Player):
    def request(self, method, path, **fields):
        body = json.dumps(fields) if method == "POST" else None
        response = fetch(self.port, method, "/api/v1/" + path, body, Cookie=self.cookie)
        self.cookie = response.headers.get("Set-Cookie", self.cookie).split(";")[0]
        return response

    def call(self, method, path, **fields):
        response = self.request(method, path, **fields)
        assert response.status == 200, response.body
        return json.loads(response.body)

    def refusal(self, method, path, **fields):
        response = self.request(method, path, **fields)
        return response.status, json.loads(response.body)["error"]["message"]

    def play(self, game, moves, pause=1000):
        """Adds the moves to the game, and sends it."""
        for move in moves:
            ms = game["moves"][-1]["ms"] if game["moves"] else 0
            game["moves"].append({"ms": ms + pause, **move})
        (receipt,) = json.loads(self.send("POST", body=json.dumps(game)).body)["games"]
        return receipt["outcome"]


class Room:
    def __init__(self, port, name="7B", **fields):
        self.port, self.teacher, self.seeds = port, Person(port), itertools.count(1)
        made = self.teacher.call("POST", "classes", name=name, **fields)
        self.id, self.code, self.path = made["class"], made["code"], f"classes/{made['class']}"

    def join(self, name):
        student = Person(self.port)
        joined = student.call("POST", "classes/join", code=self.code, name=name)
        student.name, student.path = joined["you"], f"{self.path}/students/{joined['student']}"
        return student

    def set(self, title="Work", **brief):
        """Gives the assignment's path. Each run deals the same tasks."""
        brief = {"seed": next(self.seeds), **brief}
        made = self.teacher.call("POST", f"{self.path}/assignments", title=title, **brief)
        return f"{self.path}/assignments/{made['assignment']}"

    def table(self):
        return self.teacher.call("GET", f"{self.path}/table")

    def standings(self):
        """In the latest assignment, by name."""
        table = self.table()
        names = [student["name"] for student in table["students"]]
        return dict(zip(names, table["assignments"][-1]["standings"]))

    def file(self, name):
        response = self.teacher.request("GET", f"{self.path}/{name}")
        assert response.status == 200, response.body
        return response.body.decode()

    def rows(self, name):
        return list(csv.DictReader(io.StringIO(self.file(name))))


def next_task(student, assignment):
    line = student.call("POST", f"{assignment}/next").get("line")
    return line and json.loads(line)


def placements(game):
    """The right digits, in reading order."""
    size = round(len(game["puzzle"]) ** 0.5)
    return [
        {"do": "place", "cell": f"r{at // size + 1}c{at % size + 1}", "digit": int(digit)}
        for at, digit in enumerate(game["solution"])
        if game["puzzle"][at] == "."
    ]


def wrong(placement):
    return {**placement, "digit": placement["digit"] % 4 + 1}


def drill_answer(port, question, is_right):
    """From what the question itself shows, and not from the engine's judgement."""
    drill = ask(port, "coach-drill", **question)
    if question["layer"] == "detect":
        return {"present": bool(drill["instances"]) == is_right}
    if question["layer"] == "localise":
        return {"cells": drill["instances"][0]} if is_right else "passed"
    follows = drill["step"]["place"] + drill["step"]["eliminate"]
    for option in drill["options"]:
        if any(f"{option['cell']}{sign}{option['digit']}" in follows for sign in "=-") == is_right:
            return {"option": option}
