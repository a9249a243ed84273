#pragma once

#include "model/edit/editor.h"
#include "tests/support/wire.h"

namespace sw::test {

/// Bytes that were opened through a layout, with an editor on them.
class LaidOut {
public:
    LaidOut(std::string_view source, const wire::Data& bytes, const Limits& limits = {});
    LaidOut(const Result<std::shared_ptr<const layout::Layout>>& layout, const wire::Data& bytes,
            std::shared_ptr<const schema::Schema> schema, const Limits& limits = {});

    /// Why it did not open, or where it stopped fitting, or the first caution. Empty when all is well.
    std::string problem() const;
    /// `path=value` for each leaf, with spaces between; failing that, the problem.
    std::string leaves() const;
    /// A null node unless the path selects exactly one.
    Node node(std::string_view path) const;

    Editor& editor() { return *m_editor; }
    Status set(std::string_view path, const std::string& text);
    Status append(std::string_view path, const Value& value = {});
    Status remove(std::string_view path);

    /// The whole file, or the error's text.
    wire::Data written(bool reencode = false) const;

private:
    std::optional<Error> m_failure;
    std::unique_ptr<Editor> m_editor;
};

} // namespace sw::test
