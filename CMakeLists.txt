cmake_minimum_required(VERSION 3.25)
project(fifteen-coach VERSION 1.0.0 DESCRIPTION "Learn the 15-puzzle with a live coach" LANGUAGES C CXX)

option(FIFTEEN_TESTS "Build the tests" ON)
option(FIFTEEN_WERROR "Treat compiler warnings as errors" OFF)
set(FIFTEEN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(FIFTEEN_SANITIZE)
    add_compile_options(-fsanitize=${FIFTEEN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FIFTEEN_SANITIZE})
endif()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FIFTEEN_WERROR})

add_subdirectory(src)
include(src/install.cmake)
if(FIFTEEN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
