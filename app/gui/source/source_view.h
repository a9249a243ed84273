#pragma once

#include "app/gui/source/code_view.h"
#include "app/gui/source/source_text.h"

namespace sw {

/// Read-only script with line numbers, in which one node is marked.
class SourceView : public CodeView {
    Q_OBJECT

public:
    /// All that takes time to make for a long script.
    struct Content {
        SourceText source;
        std::shared_ptr<QTextDocument> document;

        /// For a job: any thread may call it.
        static Result<Content> of(SnapshotPtr snapshot, const QFont& font, Progress& progress);
    };

    explicit SourceView(QWidget* parent = nullptr);
    ~SourceView() override;

    /// Keeps the scroll position. With nothing, it lets go of the script.
    void setContent(std::optional<Content> content);
    /// Null without content.
    SnapshotPtr snapshot() const { return m_content ? m_content->source.snapshot() : nullptr; }
    /// Scrolls to it, unless it was picked here.
    void markNode(NodeId id);
    QString markedText() const;

signals:
    /// The user put the cursor in it.
    void nodePicked(sw::NodeId id);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void followCursor();
    void scrollToMark();
    void colourVisibleText();

    std::optional<Content> m_content;
    SourceRange m_marked;
    NodeId m_picked = noNode;
    bool m_movesCursor = false;
};

} // namespace sw
