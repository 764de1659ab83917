#define DOCTEST_CONFIG_IMPLEMENT
#include <iostream>

#include "support/shared_data.hpp"

int main(int argc, char** argv) {
    const int result = doctest::Context(argc, argv).run();
    // ctest takes this line for a skip whatever the exit code, so it must not follow a failure.
    if (result == 0)
        for (const auto& file : fifteen::test::missing_shared_data())
            std::cout << "Skipped for want of " << file.string() << '\n';
    return result;
}
