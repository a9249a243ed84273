#include "app/gui/dialogs/object_picker.h"

#include "app/gui/theme/empty_state.h"
#include "app/gui/views/icon_delegate.h"
#include "app/gui/views/tree_view.h"
#include "app/gui/workspace/job.h"
#include "model/items/node_text.h"
#include "model/items/outline_model.h"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sw {
namespace {

class ObjectPicker : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ObjectPicker)

public:
    ObjectPicker(QWidget* parent, SnapshotPtr snapshot, const ObjectQuestion& question);

    NodeId picked() const { return m_picked; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class ListModel : public QAbstractTableModel {
    public:
        explicit ListModel(const ObjectGraph& graph)
            : m_graph(graph)
        {
        }

        void show(std::vector<ObjectIndex> objects)
        {
            beginResetModel();
            m_objects = std::move(objects);
            endResetModel();
        }
        const SavedObject& objectAt(int row) const { return m_graph.object(m_objects[row]); }
        int rowCount(const QModelIndex& parent) const override
        {
            return parent.isValid() ? 0 : static_cast<int>(m_objects.size());
        }
        int columnCount(const QModelIndex&) const override { return 3; }
        QVariant headerData(int section, Qt::Orientation, int role) const override
        {
            return role == Qt::DisplayRole
                ? QStringList{ObjectPicker::tr("Name"), ObjectPicker::tr("Class"), ObjectPicker::tr("Outer")}
                      .value(section)
                : QVariant();
        }
        QVariant data(const QModelIndex& index, int role) const override
        {
            const SavedObject& object = objectAt(index.row());
            if (role == Qt::DecorationRole && index.column() == 0)
                return rowIcon(objectIconName(object.kind));
            if (role != Qt::DisplayRole)
                return {};
            const QString outer =
                object.outer == noObject ? QString() : objectLabel(m_graph.object(object.outer));
            return QStringList{objectLabel(object), singleLine(shortClassName(object.className)), outer}
                .value(index.column());
        }

    private:
        const ObjectGraph& m_graph;
        std::vector<ObjectIndex> m_objects;
    };

    void search();
    void acceptCurrent();

    SnapshotPtr m_snapshot;
    ObjectQuestion m_question;
    ListModel m_model;
    QLineEdit* m_filter = new QLineEdit;
    TreeView* m_list = new TreeView("objects", tr("Objects"), {42, 30, 28});
    Job m_job;
    NodeId m_picked = noNode;
};

std::vector<ObjectIndex> objectsMatching(const ObjectGraph& graph, const QStringList& words, NodeId excluded,
                                         const Progress& progress)
{
    const ObjectIndex left = excluded == noNode ? noObject : graph.objectOfRecord(excluded);
    std::vector<ObjectIndex> found;
    for (ObjectIndex index = 0; index < graph.savedCount() && !progress.cancelled(); ++index) {
        const SavedObject& object = graph.object(index);
        const QString text = words.isEmpty()
            ? QString()
            : QStringList{singleLine(object.name), singleLine(shortClassName(object.className)),
                          object.outer == noObject ? QString() : singleLine(graph.object(object.outer).name)}
                  .join(u' ');
        const auto isIn = [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
        if (std::all_of(words.begin(), words.end(), isIn)
            && (left == noObject || !graph.isWithin(index, left)))
            found.push_back(index);
    }
    return found;
}

ObjectPicker::ObjectPicker(QWidget* parent, SnapshotPtr snapshot, const ObjectQuestion& question)
    : QDialog(parent)
    , m_snapshot(std::move(snapshot))
    , m_question(question)
    , m_model(m_snapshot->objects())
{
    setWindowTitle(question.title);
    m_filter->setPlaceholderText(tr("Filter by name, class or outer"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_list->setModel(&m_model);
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setTextElideMode(Qt::ElideMiddle);
    EmptyState::over(*m_list, tr("No object matches. Try fewer words."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(question.noneText, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &ObjectPicker::acceptCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QAbstractItemView::doubleClicked, this, &ObjectPicker::acceptCurrent);
    connect(m_filter, &QLineEdit::textChanged, this, &ObjectPicker::search);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize(720, 460);
    search();
}

void ObjectPicker::search()
{
    m_job.start(
        [snapshot = m_snapshot, words = m_filter->text().split(u' ', Qt::SkipEmptyParts),
         excluded = m_question.excluded](Progress& progress) {
            return objectsMatching(snapshot->objects(), words, excluded, progress);
        },
        [this](std::vector<ObjectIndex> found) {
            const ObjectIndex current = m_question.current == noNode
                ? noObject
                : m_snapshot->objects().objectOfRecord(m_question.current);
            const auto place = std::find(found.begin(), found.end(), current);
            const int row = place == found.end() ? 0 : static_cast<int>(place - found.begin());
            m_model.show(std::move(found));
            m_list->setCurrentIndex(m_model.index(row, 0));
        });
    m_job.finishIfQuick();
}

void ObjectPicker::acceptCurrent()
{
    m_job.finishIfQuick(2000); // Enter right after typing means the new first match.
    if (m_job.isRunning() || !m_list->currentIndex().isValid())
        return;
    m_picked = m_model.objectAt(m_list->currentIndex().row()).record;
    accept();
}

void ObjectPicker::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_filter->hasFocus() && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        const QModelIndex next =
            m_model.index(m_list->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1), 0);
        if (next.isValid())
            m_list->setCurrentIndex(next);
        return;
    }
    QDialog::keyPressEvent(event);
}

} // namespace

std::optional<NodeId> pickObject(QWidget* parent, const SnapshotPtr& snapshot, const ObjectQuestion& question)
{
    ObjectPicker picker(parent, snapshot, question);
    return picker.exec() == QDialog::Accepted ? std::optional(picker.picked()) : std::nullopt;
}

} // namespace sw
