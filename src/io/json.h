// JSON text to and from core::Value.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/value.h"

namespace ansatz::io {

constexpr int max_json_depth = 64;
constexpr std::size_t max_json_bytes = std::size_t{64} << 20;

// Throws InputError, labelled with `source` and the line. A key given twice is an error.
core::Value parse_json(std::string_view text, std::string_view source);
core::Value read_json(const std::filesystem::path& path);

// Laid out to diff well: a list or object that holds no object and fits in 100 columns takes one
// line, and any other has a line per member. Numbers round-trip; NaN and infinities become null.
std::string json_text(const core::Value& value);

}  // namespace ansatz::io
