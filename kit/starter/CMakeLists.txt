cmake_minimum_required(VERSION 3.25)
# The kit enables C++, with the compiler that its libraries were built by.
project(starter LANGUAGES NONE)

find_package(pocket-arcade 0.1 REQUIRED)
arcade_project(starter)
