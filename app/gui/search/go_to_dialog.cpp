#include "app/gui/search/go_to_dialog.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/workspace/question.h"
#include "app/gui/workspace/session.h"
#include "model/base/text.h"
#include "model/document/snapshot_paths.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace sw {

GoToDialog::GoToDialog(Session& session, QWidget* parent)
    : QDialog(parent)
    , m_session(session)
    , m_path(new QLineEdit)
    , m_message(new QLabel(tr("For example: SavedActors/[ActorName=Boss]/ActorData/Health")))
{
    setWindowTitle(tr("Go to Path"));
    setMinimumWidth(560);
    m_path->setObjectName("goToPath");
    m_path->setAccessibleName(tr("Path"));
    const QString pasted = QApplication::clipboard()->text().left(2000).trimmed();
    if ((pasted.contains(u'/') || pasted.startsWith(u'@')) && !pasted.contains(u'\n')
        && Path::parse(toStdString(pasted)))
        m_path->setText(pasted);
    m_path->selectAll();
    m_message->setObjectName("goToMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Go"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &GoToDialog::go);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_path);
    layout->addWidget(m_message);
    layout->addWidget(buttons);
}

void GoToDialog::go()
{
    const QString text = m_path->text().trimmed();
    const auto find = [snapshot = m_session.snapshot(), text](Progress&) -> Result<Session::NodeIds> {
        const Result<Path> path = Path::parse(toStdString(text));
        SW_TRY(path);
        const Result<std::vector<Node>> nodes = select(*snapshot, *path);
        SW_TRY(nodes);
        Session::NodeIds ids;
        for (const Node& node : *nodes)
            ids.push_back(node.id());
        return ids;
    };
    m_job.start(find, [this, text](const Result<Session::NodeIds>& nodes) {
        if (!nodes) {
            m_message->setText(describeAsSentence(nodes.error()));
            return;
        }
        if (nodes->size() > 1)
            m_session.setFilter(*nodes, tr("Matches for %1").arg(text));
        m_session.reveal(nodes->front());
        DocumentPage::of(&m_session)->details().setFocus();
        accept();
    });
    m_job.finishIfQuick();
}

} // namespace sw
