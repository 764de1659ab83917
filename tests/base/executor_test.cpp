#include "base/executor.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <latch>
#include <stdexcept>

#include "base/jobs.hpp"
#include "support/no_threads.hpp"

namespace fifteen::test {
namespace {

/// Counts the leaves of a tree of fan-outs, each of 8 shares.
int count_leaves(int depth) {
    if (depth == 0) return 1;
    std::atomic<int> next = 0;
    std::atomic<int> leaves = 0;
    run_together(8, [&] {
        while (next++ < 8) leaves += count_leaves(depth - 1);
    });
    return leaves;
}

}  // namespace

// First, while the shared pool has no thread yet.
TEST_CASE("with no thread to be had, the caller does the work") {
    const NoThreads refused;
    CHECK_FALSE(try_thread([](const std::stop_token&) {}).joinable());
    CHECK_FALSE(Executor(4).try_post([] {}));
    CHECK(count_leaves(2) == 64);
    Jobs jobs;
    CHECK(jobs.start([](const std::stop_token&) { return std::this_thread::get_id(); }).take() ==
          std::this_thread::get_id());
}

TEST_CASE("a pool that is refused a second thread queues for its first") {
    std::atomic<int> done = 0;
    std::latch all_posted(1);
    {
        Executor pool(4);
        REQUIRE(pool.try_post([&] { all_posted.wait(); }));
        const NoThreads refused;
        for (int i = 0; i < 10; ++i) CHECK(pool.try_post([&] { ++done; }));
        CHECK(done == 0);
        all_posted.count_down();
    }
    CHECK(done == 10);
}

TEST_CASE("a pool keeps to its bound") {
    std::atomic<int> threads = 0;
    std::latch all_posted(1);
    {
        Executor pool(3, [&] { ++threads; });
        for (int i = 0; i < 50; ++i) CHECK(pool.try_post([&] { all_posted.wait(); }));
        all_posted.count_down();
    }
    CHECK(threads == 3);
}

TEST_CASE("nested fan-outs end in a pool of any size") {
    for (const int size : {1, 2, 5}) {
        Executor pool(size);
        std::atomic<int> leaves = 0;
        std::latch ended(size);
        for (int i = 0; i < size; ++i)
            REQUIRE(pool.try_post([&] {
                leaves += count_leaves(3);
                ended.count_down();
            }));
        ended.wait();
        CHECK(leaves == 512 * size);
    }
}

TEST_CASE("a fan-out runs on as many threads as it asks for, and throws what a helper threw") {
    std::latch together(4);
    const auto caller = std::this_thread::get_id();
    const auto work = [&] {
        together.arrive_and_wait();
        if (std::this_thread::get_id() != caller) throw std::runtime_error("helper");
    };
    CHECK_THROWS_WITH(run_together(4, work), "helper");
}

TEST_CASE("a fan-out stays in the pool that it starts from") {
    std::atomic<int> inside = 0;
    std::latch together(2);
    std::latch ended(1);
    Executor pool(2);
    REQUIRE(pool.try_post([&] {
        run_together(2, [&] {
            together.arrive_and_wait();
            if (&Executor::current() == &pool) ++inside;
        });
        ended.count_down();
    }));
    ended.wait();
    CHECK(inside == 2);
}

}  // namespace fifteen::test
