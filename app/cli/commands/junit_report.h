#pragma once

#include "serialization/archive/result.h"

#include <QString>

#include <algorithm>

namespace sw::cli {

struct TestCase {
    QString name;
    std::optional<Error> failure;
};

/// The expectations of one save.
struct TestSuite {
    QString file;
    std::optional<Error> unreadable;
    std::vector<TestCase> cases;

    std::ptrdiff_t failures() const
    {
        return std::count_if(cases.begin(), cases.end(),
                             [](const TestCase& one) { return one.failure.has_value(); });
    }
};

QByteArray junitReport(const QString& scenario, const std::vector<TestSuite>& suites);

} // namespace sw::cli
