#include <cstdlib>
#include <iostream>

#include "fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto promise = fifteen::test::broken_promise({reinterpret_cast<const char*>(data), size});
    if (promise.empty()) return 0;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}
