#pragma once

#include "server/http/fields.h"
#include "server/store/db.h"

namespace arcade::server {

struct Name {
  std::string shown;
  std::string folded;  ///< Two names are one if these are equal.
};

/// Reads what was typed, without judging it.
Name spelt(std::string_view typed);
/// Refuses what may not be anyone's name.
Name valid_name(std::string_view typed);
Name guest_name();

/// Refuses a name that an account other than `owner` has.
void require_free(Db& db, const Name& name, int64_t owner = 0);
void require_no_blocked_word(Db& db, std::string_view folded_text);

/// The field `name`, as it was typed.
std::string typed_name(const Fields& body);

}  // namespace arcade::server
