// libFuzzer's two doors.

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "fuzz/fuzzer.h"

extern "C" {

/// Writes the seeds into the folder that `ARCADE_FUZZ_SEEDS` names, in place of all that it holds.
int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("ARCADE_FUZZ_SEEDS");
  if (!name) return 0;
  const std::filesystem::path folder = name;
  std::filesystem::remove_all(folder);
  std::filesystem::create_directories(folder);
  for (int number = 0; const std::string& seed : arcade::fuzz::seeds()) {
    std::ofstream(folder / std::to_string(number++), std::ios::binary) << seed;
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  arcade::fuzz::feed({reinterpret_cast<const char*>(data), size});
  return 0;
}

}  // extern "C"
