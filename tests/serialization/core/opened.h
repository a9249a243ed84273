#pragma once

#include "serialization/save.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/suite.h"

namespace sw::test {

/// A save that is known to open, and a copy of its tree to edit.
class Opened {
public:
    explicit Opened(const wire::Data& file, const OpenOptions& options = {});

    /// By names and row numbers: "Items/0/Count". A null node if there is none.
    Node at(std::string_view path) const;
    /// The leaf's value, or "<absent>".
    std::string text(std::string_view path) const;
    Status set(std::string_view path, const Scalar& value);
    Status append(std::string_view path, const Value& value);
    void remove(std::string_view path);

    /// The file, or the text of the refusal.
    wire::Data written(const WriteOptions& options = {}) const;
    /// The payload of written().
    wire::Data writtenPayload() const;

    Save save;
    Tree tree;
};

} // namespace sw::test

/// Compares bytes, and shows them as hex when they differ.
#define SW_COMPARE_BYTES(actual, expected)                                                                   \
    QCOMPARE(sw::toHex(sw::asBytes(actual)), sw::toHex(sw::asBytes(expected)))
