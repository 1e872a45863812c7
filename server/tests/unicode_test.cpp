#include "server/base/unicode.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace arcade::server {
namespace {

rc::Gen<std::string> awkward_text() {
  const auto piece = rc::gen::element<std::string>("a", "E", " ", "\t", "\n", "\r", "\u0301", "é",
                                                   "\u3000", "\u202E", "\u200D", "Ａ", "星", "😀");
  return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece), [](const auto& pieces) {
    std::string text;
    for (const std::string& each : pieces) text += each;
    return text;
  });
}

RC_GTEST_PROP(Unicode, TidyTextStaysAsItIs, ()) {
  const Breaks breaks = *rc::gen::element(Breaks::none, Breaks::kept);
  const std::string once = tidied(*awkward_text(), breaks);

  RC_ASSERT(is_text(once));
  RC_ASSERT(once.find("\u202E") == std::string::npos);
  RC_ASSERT(tidied(once, breaks) == once);
}

RC_GTEST_PROP(Unicode, WhateverIsTextCanBeFolded, (const std::string& bytes)) {
  if (is_text(bytes)) RC_ASSERT(is_text(folded(bytes)));
}

TEST(Unicode, BrokenSequencesAndNulAreNotText) {
  using namespace std::string_view_literals;
  for (const auto bytes : {"\xC0\x80"sv, "\xED\xA0\x80"sv, "\xE6\x98"sv, "\xFF"sv, "a\0b"sv}) {
    EXPECT_FALSE(is_text(bytes));
  }
}

}  // namespace
}  // namespace arcade::server
