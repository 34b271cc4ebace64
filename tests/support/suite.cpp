#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

#include <map>

namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool sukima::test::addSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(name, std::move(make)).second;
}

int main(int count, char** values) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    const QApplication application(count, values);
    QApplication::setOrganizationName("Sukima tests");
    QStringList arguments = QApplication::arguments();
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qCritical("Name a test: the part of its file's name before _test.cpp.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
