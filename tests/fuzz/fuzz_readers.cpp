#include <cstdlib>
#include <iostream>

#include "features/learn/script/scripts.hpp"
#include "fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const auto script = fifteen::learn::read_script(bytes, "fuzz.toml");
    std::string_view promise = script.ok() && !script.lesson ? "a script gives a lesson or says why not" : "";
    // The board readers would take most of a lesson's time, to no purpose.
    if (promise.empty() && !bytes.starts_with("format")) promise = fifteen::test::broken_promise(bytes);
    if (promise.empty()) return 0;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}
