#include "app/gui/theme/empty_state.h"

#include <QAbstractItemView>
#include <QVBoxLayout>

namespace sw {

EmptyState::EmptyState(const QString& text, QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMargin(12);
    setForegroundRole(QPalette::PlaceholderText);
}

EmptyState* EmptyState::over(QAbstractItemView& view, const QString& text)
{
    auto* state = new EmptyState(text, view.viewport());
    state->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view.viewport()))->addWidget(state);

    const QAbstractItemModel* model = view.model();
    const auto update = [state, model] { state->setVisible(model->rowCount() == 0); };
    connect(model, &QAbstractItemModel::modelReset, state, update);
    connect(model, &QAbstractItemModel::layoutChanged, state, update);
    connect(model, &QAbstractItemModel::rowsInserted, state, update);
    connect(model, &QAbstractItemModel::rowsRemoved, state, update);
    update();
    return state;
}

} // namespace sw
