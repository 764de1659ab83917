#pragma once

#include "common/services.hpp"

namespace fifteen {

/// Stands where "Thinking…" would, once the work has failed. The shell tells the cause.
inline constexpr auto not_worked_out = MSG("Could not work this out");

/// The state behind one page. It knows no drawing, and out of sight it starts no work and runs no timer.
class Session {
public:
    explicit Session(Services& services) : services_(services) {}
    virtual ~Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// True if the request is for this page, which then shows.
    virtual bool take(const Request& /*request*/) { return false; }
    /// Entering also starts again any work that has failed.
    virtual void enter() {}
    virtual void leave() {}
    /// Takes in finished jobs and the passing of time, before each frame in which the page shows.
    virtual void update() {}

protected:
    Services& services_;
};

}  // namespace fifteen
