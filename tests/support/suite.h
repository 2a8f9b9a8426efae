// Lets one program hold many Qt Test classes. A file NAME_test.cpp ends with ANSATZ_SUITE(Class)
// and the include of its .moc; `program NAME [Qt Test's arguments]` then runs that class.
#pragma once

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>
#include <string>

#include "core/diagnostic.h"

namespace ansatz::testing {

bool add_suite(const char* file, std::function<std::unique_ptr<QObject>()> make);

// Replaces the QCoreApplication under which the suites run.
bool set_application(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make);

// The message of the core::Error that `action` throws, or "" if it throws none.
std::string error_of(const std::function<void()>& action);

}  // namespace ansatz::testing

#define ANSATZ_SUITE(Class)                       \
  [[maybe_unused]] const bool registered##Class = \
      ::ansatz::testing::add_suite(__FILE__, [] { return std::make_unique<Class>(); });

// Passes when |actual - expected| <= tolerance, so never for a NaN.
#define VERIFY_NEAR(actual, expected, tolerance)                                          \
  do {                                                                                    \
    const double near_actual = (actual);                                                  \
    const double near_expected = (expected);                                              \
    QVERIFY2(std::abs(near_actual - near_expected) <= (tolerance),                        \
             qPrintable(QString::asprintf("%s is %.17g, not %.17g", #actual, near_actual, \
                                          near_expected)));                               \
  } while (false)

#define VERIFY_CONTAINS(text, part)                                                 \
  do {                                                                              \
    const auto contains_text = std::string().append(text);                          \
    QVERIFY2(contains_text.find(part) != std::string::npos, contains_text.c_str()); \
  } while (false)
