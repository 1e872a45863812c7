#include "engine/core/log.h"

#include "engine/core/json_writer.h"
#include "engine/host/host.h"

namespace arcade {

void log(std::string_view line) {
  const std::string json = JsonWriter().field("type", "log").field("line", line).finish();
  host::notify(json.data(), json.size());
}

}  // namespace arcade
