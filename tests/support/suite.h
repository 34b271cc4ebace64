#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace sukima::test {

/// Lets one program hold many Qt Test classes: `core_tests growth [function…]` runs one.
bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

template <typename Suite>
bool addSuite(const char* name) {
    return addSuite(name, [] { return std::make_unique<Suite>(); });
}

} // namespace sukima::test
