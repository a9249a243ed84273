#pragma once

#include "app/gui/workspace/workspace.h"
#include "model/layout/byte_map.h"

#include <QPointer>
#include <QTimer>

#include <map>

class QLabel;
class QLineEdit;
class QTabWidget;
class QTreeWidget;

namespace sw {

class HexView;
class StringList;

/// The current save's payload, or the unpacked stream that holds the current node, linked both ways to its
/// tree, with what the bytes at the cursor could be.
class HexPanel : public QWidget {
    Q_OBJECT

public:
    explicit HexPanel(Workspace& workspace);
    ~HexPanel() override;

    void showStrings();
    void focusOffsetField();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildWidgets();
    void switchSession();
    NodeId currentStream() const;
    bool showsCurrentNode() const;
    void refresh();
    void showMap(std::shared_ptr<const ByteMap> map);
    void markCurrentNode(bool movesCursor);
    void followCursor();
    void describeCursor();
    void goToTypedOffset();
    void overwrite(std::uint32_t offset, Byte value);
    void commitTyping();

    Workspace& m_workspace;
    QPointer<Session> m_session;
    HexView* m_view;
    QLineEdit* m_offsetField;
    QLabel* m_place;
    QTabWidget* m_side;
    QTreeWidget* m_inspector;
    StringList* m_strings;
    Job m_job;

    bool m_isRevealing = false;
    bool m_owesJump = true; ///< The current node changed while its bytes were not at hand.

    QTimer m_typingPause;
    std::map<std::uint32_t, Byte> m_typed;                         ///< By offset, until the map has them.
    std::map<NodeId, std::map<std::uint32_t, Byte>> m_uncommitted; ///< By leaf, and offset in its value.
};

} // namespace sw
