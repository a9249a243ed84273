#pragma once

#include "model/edit/editor.h"

#include <functional>
#include <vector>

namespace sw {

class DocumentPage;

/// What a command on some rows applies to: those rows and, while the property tree shows what several
/// objects share, the same rows of each. It is made on the GUI thread, and used inside the edit.
class Targets {
public:
    Targets(const DocumentPage& page, const std::vector<NodeId>& rows);

    std::vector<NodeId> in(const Tree& tree) const;
    Status changeEach(const Editor& editor, const std::function<Status(NodeId)>& change) const;
    /// Yields the new node, to be revealed, unless there are several.
    Result<NodeId> addToEach(const Editor& editor, const std::function<Result<NodeId>(NodeId)>& add) const;

private:
    std::vector<NodeId> m_rows; ///< Those that stand only for themselves.
    std::vector<std::function<std::vector<NodeId>(const Tree&)>> m_sharedRows;
};

} // namespace sw
