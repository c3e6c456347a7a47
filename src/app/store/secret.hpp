#pragma once

// A player's key, or the token of a private link: 128 random bits in hexadecimal. Whoever holds one
// is that player, so the database holds neither, and a stray backup lets nobody in.

#include <string>
#include <string_view>

namespace redgrid::store {

std::string fresh_secret();
bool is_secret(std::string_view text);

/// SHA-256, in hexadecimal. A secret is too long to guess, so it needs no salt and no slow hash.
std::string digest(std::string_view text);

/// The exclusive or of two secrets. Masking twice with one pad gives the secret back.
std::string mask(std::string_view secret, std::string_view pad);

}  // namespace redgrid::store
