#pragma once

#include <cstdint>
#include <string>

namespace arcade::server {

constexpr int64_t second_ms = 1000;
constexpr int64_t minute_ms = 60 * second_ms;
constexpr int64_t hour_ms = 60 * minute_ms;
constexpr int64_t day_ms = 24 * hour_ms;

/// Milliseconds since 1970 UTC.
int64_t now_ms();

/// Sets the zone whose midnight ends a day. Call it before any thread starts.
void use_time_zone(const std::string& name);

/// The date in the operator's zone, as days since 1970.
int64_t day_of(int64_t time_ms);
constexpr int64_t monday_of(int64_t day) { return day - (day + 3) % 7; }

/// As `2027-01-04`.
std::string write_day(int64_t day);
/// As `2027-01-04 11:30:00`, in the operator's zone.
std::string write_time(int64_t time_ms);
/// As `Mon, 04 Jan 2027 11:30:00 GMT`.
std::string write_http_date(int64_t time_ms);

}  // namespace arcade::server
