// Calls of ICU.
#include "io/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <cstdint>

#include "io/file.h"

namespace ansatz::io {
namespace {

using NormalForm = const icu::Normalizer2* (*)(UErrorCode&);

// Bytes that are not UTF-8 stay as they are.
std::string normalised(std::string_view text, NormalForm form) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  form(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return result;
}

}  // namespace

std::string read_text(const std::filesystem::path& path) {
  std::string bytes = read_file(path);
  const auto size = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), INT32_MAX));
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  if (encoding == nullptr || std::string_view(encoding) == "UTF-8") {
    bytes.erase(0, mark);
    return bytes;
  }
  std::string text;
  icu::UnicodeString(bytes.data() + mark, size - mark, encoding).toUTF8String(text);
  return text;
}

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string excerpt(std::string_view text) {
  constexpr std::int32_t most_letters = 60;
  const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text.substr(0, 4 * most_letters));
  std::string start;
  letters.tempSubString(0, letters.moveIndex32(0, most_letters)).toUTF8String(start);
  return start;
}

std::string composed(std::string_view text) {
  return normalised(text, &icu::Normalizer2::getNFCInstance);
}

std::string folded(std::string_view text) {
  return normalised(text, &icu::Normalizer2::getNFKCCasefoldInstance);
}

}  // namespace ansatz::io
