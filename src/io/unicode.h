// Text files as UTF-8, and the forms in which users' words are stored and compared.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ansatz::io {

// Reads UTF-8, or what a byte-order mark announces. Throws InputError.
std::string read_text(const std::filesystem::path& path);

bool is_utf8(std::string_view text);

// Short enough for a message, and valid UTF-8.
std::string excerpt(std::string_view text);

// With each accent joined to its letter (NFC), however the user's system stores them.
std::string composed(std::string_view text);

// Without differences of case and typography (NFKC_Casefold).
std::string folded(std::string_view text);

}  // namespace ansatz::io
