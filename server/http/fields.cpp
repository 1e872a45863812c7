#include "server/http/fields.h"

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>

#include "engine/core/text.h"
#include "server/base/unicode.h"

namespace arcade::server {
namespace {

namespace json = boost::json;

constexpr size_t max_json_depth = 8;

const json::value& field_of(const json::object& object, std::string_view name) {
  const json::value* value = object.if_contains(name);
  if (!value) throw invalid_field(name, "is missing");
  return *value;
}

std::string text_of(const json::value& value, std::string_view name, size_t max_characters) {
  if (!value.is_string() || !is_text(value.get_string())) throw invalid_field(name, "must be text");
  if (count_characters(value.get_string()) > max_characters) {
    throw invalid_field(name, str("is longer than ", max_characters, " characters"));
  }
  return std::string(value.get_string());
}

}  // namespace

Refusal invalid_field(std::string_view name, std::string_view why) {
  return {400, "invalid_field", str("'", name, "' ", why)};
}

Fields Fields::parse(std::string_view json) {
  if (json.size() > max_json_bytes) {
    throw Refusal{413, "too_large", str("JSON is at most ", max_json_bytes, " bytes")};
  }
  if (json.starts_with("\xEF\xBB\xBF")) json.remove_prefix(3);
  json::error_code error;
  json::value value =
      json::parse(json.empty() ? "{}" : json, error, {}, {.max_depth = max_json_depth});
  if (error) throw Refusal{400, "malformed_json", "the body is not JSON: " + error.message()};
  if (!value.is_object()) throw Refusal{400, "malformed_json", "the body must be a JSON object"};
  return Fields(std::make_shared<json::object>(std::move(value.get_object())));
}

bool Fields::has(std::string_view name) const {
  const json::value* value = object_->if_contains(name);
  return value && !value->is_null();
}

std::vector<std::string> Fields::names() const {
  std::vector<std::string> names;
  for (const auto& field : *object_) names.emplace_back(field.key());
  return names;
}

bool Fields::flag(std::string_view name) const {
  const bool* flag = field_of(*object_, name).if_bool();
  if (!flag) throw invalid_field(name, "must be true or false");
  return *flag;
}

int64_t Fields::number(std::string_view name, int64_t min, int64_t max) const {
  const int64_t* number = field_of(*object_, name).if_int64();
  if (!number) throw invalid_field(name, "must be a whole number");
  if (*number < min || *number > max) {
    throw invalid_field(name, str("must be from ", min, " to ", max));
  }
  return *number;
}

std::string Fields::text(std::string_view name, size_t max_characters) const {
  return text_of(field_of(*object_, name), name, max_characters);
}

std::vector<std::string> Fields::texts(std::string_view name, size_t max_count,
                                       size_t max_characters) const {
  const json::array* items = field_of(*object_, name).if_array();
  if (!items || items->size() > max_count) {
    throw invalid_field(name, str("must be a list of at most ", max_count, " texts"));
  }
  std::vector<std::string> texts;
  for (const json::value& item : *items) texts.push_back(text_of(item, name, max_characters));
  return texts;
}

Fields Fields::object(std::string_view name) const {
  const json::object* object = field_of(*object_, name).if_object();
  if (!object) throw invalid_field(name, "must be an object");
  return Fields({object_, object});
}

}  // namespace arcade::server
