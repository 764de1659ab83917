#include "base/once_cache.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <future>
#include <latch>
#include <set>
#include <stdexcept>
#include <thread>
#include <vector>

namespace fifteen {
namespace {

TEST_CASE("threads that ask for one key share one build") {
    OnceCache<int, int> cache;
    std::atomic<int> builds = 0;
    std::vector<std::future<const int*>> askers(4);
    for (auto& asker : askers)
        asker = std::async(std::launch::async, [&] { return &cache[1].get([&] { return ++builds; }); });
    std::set<const int*> values;
    for (auto& asker : askers) values.insert(asker.get());
    CHECK(values == std::set{&cache[1].get([] { return 0; })});
    CHECK(builds == 1);
}

TEST_CASE("a build that stops or throws leaves the work to the next caller") {
    Once<int> once;
    CHECK(once.get({}, [] { return std::optional<int>(); }) == nullptr);
    CHECK_THROWS_AS(once.get([]() -> int { throw std::runtime_error("no"); }), std::runtime_error);
    CHECK(once.get([] { return 7; }) == 7);
    CHECK(once.get([] { return 8; }) == 7);
}

TEST_CASE("a slow build holds up neither another key nor a caller that is stopped") {
    OnceCache<int, int> cache;
    std::latch started(1);
    std::latch release(1);
    const std::jthread builder([&] {
        cache[1].get([&] {
            started.count_down();
            release.wait();
            return 10;
        });
    });
    started.wait();
    CHECK(cache[2].get([] { return 20; }) == 20);
    std::stop_source stop;
    stop.request_stop();
    CHECK(cache[1].get(stop.get_token(), [] { return std::optional(0); }) == nullptr);
    release.count_down();
    CHECK(cache[1].get([] { return 0; }) == 10);
}

}  // namespace
}  // namespace fifteen
