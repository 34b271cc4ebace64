#pragma once

#include <mutex>
#include <optional>

namespace sukima {

/// A value that is made when it is first asked for. Thread-safe.
template <typename T>
class Lazy {
public:
    /// Every call must pass the same arguments.
    template <typename... Arguments>
    const T& get(const Arguments&... arguments) const {
        std::call_once(isMade_, [&] { value_.emplace(arguments...); });
        return value_.value();
    }

private:
    mutable std::once_flag isMade_;
    mutable std::optional<T> value_;
};

} // namespace sukima
