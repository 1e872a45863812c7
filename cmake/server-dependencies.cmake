# What the server links. A game maker's project finds these too.
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(CURL REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
find_library(SODIUM sodium REQUIRED)
find_library(UTF8PROC utf8proc REQUIRED)
