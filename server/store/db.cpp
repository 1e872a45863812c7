#include "server/store/db.h"

#include <algorithm>

#include "engine/core/text.h"

namespace arcade::server {

const Row::Cell& Row::cell(std::string_view column) const {
  const auto name = std::ranges::find(*names_, column);
  if (name == names_->end()) throw std::logic_error(str("the query has no column ", column));
  return cells_[name - names_->begin()];
}

std::vector<Rows> Db::rows_for_each(std::string_view sql, const ValueLists& lists) {
  std::vector<Rows> answers;
  answers.reserve(lists.size());
  for (const std::vector<Value>& values : lists) answers.push_back(rows(sql, values));
  return answers;
}

std::optional<Row> Db::row(std::string_view sql, Values values) {
  Rows found = rows(sql, values);
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

int64_t Db::number(std::string_view sql, Values values) {
  const auto found = row(sql, values);
  return found ? found->first().number : 0;
}

}  // namespace arcade::server
