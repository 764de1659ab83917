#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <set>
#include <string_view>

/// A test case that reads `shared_data(file)`. Without that file it is reported as skipped.
#define SHARED_DATA_TEST_CASE(name, file) \
    TEST_CASE((name) * doctest::test_suite("shared-data") * doctest::skip(::fifteen::test::note_if_missing(file)))

namespace fifteen::test {

/// A file of the reference data: in `$FIFTEEN_SHARED_DATA`, or else in `shared/data` beside the checkout.
[[nodiscard]] std::filesystem::path shared_data(std::string_view name);

/// Returns whether the file is missing, and if so adds it to `missing_shared_data`.
bool note_if_missing(std::string_view name);
[[nodiscard]] std::set<std::filesystem::path>& missing_shared_data();

}  // namespace fifteen::test
