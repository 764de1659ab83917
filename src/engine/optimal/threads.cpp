#include "engine/optimal/threads.hpp"

#include <future>
#include <system_error>
#include <vector>

namespace fifteen::optimal {

void run_together(int threads, const std::function<void()>& work) {
    std::vector<std::future<void>> others;
    for (int started = 1; started < threads; ++started) {
        try {
            others.push_back(std::async(std::launch::async, std::cref(work)));
        } catch (const std::system_error&) {
            break;
        }
    }
    work();
    for (auto& other : others) other.get();
}

}  // namespace fifteen::optimal
