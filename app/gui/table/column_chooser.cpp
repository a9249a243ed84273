#include "app/gui/table/column_chooser.h"

#include "model/base/text.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace sw {

ColumnChooser::ColumnChooser(const TableContents& contents, QWidget* parent)
    : QDialog(parent)
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Choose Columns"));
    resize(480, 460);
    m_list->setObjectName("columnList");
    m_list->setAccessibleName(tr("Columns"));
    m_list->setUniformItemSizes(true);
    const std::vector<Table::Column>& columns = contents.table->columns();
    std::vector<bool> listed(columns.size());
    const auto add = [&](std::size_t column, Qt::CheckState state) {
        (new QListWidgetItem(toQString(columns[column].path), m_list))->setCheckState(state);
        listed[column] = true;
    };
    for (const std::uint32_t column : contents.columns)
        add(column, Qt::Checked);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (!listed[column])
            add(column, Qt::Unchecked);
    }

    auto* filter = new QLineEdit;
    filter->setObjectName("columnFilter");
    filter->setPlaceholderText(tr("Find a column"));
    filter->setAccessibleName(filter->placeholderText());
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int row = 0; row < m_list->count(); ++row)
            m_list->setRowHidden(row, !m_list->item(row)->text().contains(text, Qt::CaseInsensitive));
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("&All"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { tickVisible(Qt::Checked); });
    connect(buttons->addButton(tr("&None"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { tickVisible(Qt::Unchecked); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
}

void ColumnChooser::tickVisible(Qt::CheckState state)
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->isRowHidden(row))
            m_list->item(row)->setCheckState(state);
    }
}

QStringList ColumnChooser::chosen() const
{
    QStringList paths;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            paths << m_list->item(row)->text();
    }
    return paths;
}

} // namespace sw
