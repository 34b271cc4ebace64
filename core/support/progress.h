#pragma once

#include "core/support/error.h"

#include <atomic>
#include <cstddef>
#include <mutex>

namespace sukima {

/// Unwinds a job whose user pressed Cancel.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// Shared by a job and whoever watches it. Every member may be called from any thread.
class Progress {
public:
    struct State {
        Message stage;
        double fraction = 0; ///< Of the current stage; negative when its size is unknown.
    };

    void begin(Message stage, std::size_t total = 0) {
        check();
        const std::scoped_lock lock(mutex_);
        stage_ = std::move(stage);
        total_ = total;
        done_ = 0;
    }

    void advance(std::size_t amount = 1) {
        done_ += amount;
        check();
    }

    /// Throws Cancelled once cancel() was called.
    void check() const {
        if (cancelled_) {
            throw Cancelled();
        }
    }

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool isCancelled() const { return cancelled_; }

    [[nodiscard]] State state() const {
        const std::scoped_lock lock(mutex_);
        return {stage_, total_ == 0 ? -1.0 : static_cast<double>(done_) / static_cast<double>(total_)};
    }

private:
    mutable std::mutex mutex_;
    Message stage_;
    std::size_t total_ = 0;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace sukima
