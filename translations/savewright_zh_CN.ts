<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>%1. The limits can be raised in Preferences.</source>
        <translation>%1。可以在首选项中提高上限。</translation>
    </message>
    <message>
        <source>%1. Choose the library in Preferences.</source>
        <translation>%1。请在“首选项”中选择该库。</translation>
    </message>
</context>
<context>
    <name>ApplyCommand</name>
    <message>
        <source>%1: would be changed</source>
        <translation>%1：将被更改</translation>
    </message>
    <message>
        <source>%1: would stay as it is</source>
        <translation>%1：将保持不变</translation>
    </message>
    <message>
        <source>Run a scenario on saves or folders of saves</source>
        <translation>对存档或存档文件夹运行场景脚本</translation>
    </message>
    <message>
        <source>Write the one result to this file</source>
        <translation>将单个结果写入此文件</translation>
    </message>
    <message>
        <source>Write the results to this folder</source>
        <translation>将结果写入此文件夹</translation>
    </message>
    <message>
        <source>Do everything but write</source>
        <translation>执行所有步骤，但不写入</translation>
    </message>
</context>
<context>
    <name>AuditCommands</name>
    <message>
        <source>Mended: %1</source>
        <translation>已修复：%1</translation>
    </message>
    <message>
        <source>Left as it is: %1</source>
        <translation>保持原样：%1</translation>
    </message>
    <message>
        <source>List what the project, as it is today, would drop or misread</source>
        <translation>列出当前项目会丢弃或误读的内容</translation>
    </message>
    <message>
        <source>Write a JUnit report</source>
        <translation>写入 JUnit 报告</translation>
    </message>
    <message>
        <source>Apply the project&apos;s renames and widenings that are certain</source>
        <translation>应用项目中确定无误的重命名和类型扩宽</translation>
    </message>
</context>
<context>
    <name>ByteCommands</name>
    <message>
        <source>Write a byte array to a file</source>
        <translation>将字节数组写入文件</translation>
    </message>
    <message>
        <source>Write to this file; - is standard output</source>
        <translation>写入此文件；- 表示标准输出</translation>
    </message>
    <message>
        <source>Fill a byte array from a file</source>
        <translation>用文件内容填充字节数组</translation>
    </message>
</context>
<context>
    <name>ByteFiles</name>
    <message>
        <source>Extract Bytes</source>
        <translation>提取字节</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Replace Bytes</source>
        <translation>替换字节</translation>
    </message>
    <message>
        <source>Extract Bytes to a File…</source>
        <translation>将字节提取到文件…</translation>
    </message>
    <message>
        <source>Replace Bytes from a File…</source>
        <translation>从文件替换字节…</translation>
    </message>
</context>
<context>
    <name>ClipboardActions</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;Over</source>
        <translation>粘贴覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Give the selected row the copied value, whatever its name</source>
        <translation>将复制的值赋给所选行，不论其名称</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>The copy is not ready yet</source>
        <translation>复制尚未完成</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that can be pasted here</source>
        <translation>剪贴板中没有可粘贴到此处的内容</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1, as in --type Int</source>
        <translation>%1，例如 --type Int</translation>
    </message>
    <message>
        <source>%1; resave --salvage writes what can be read</source>
        <translation>%1；resave --salvage 可写出能读取的部分</translation>
    </message>
    <message>
        <source>%1; the --max-* options raise the limits</source>
        <translation>%1；可用 --max-* 选项提高上限</translation>
    </message>
    <message>
        <source>%1; --force writes it anyway</source>
        <translation>%1；使用 --force 可强制写入</translation>
    </message>
    <message>
        <source>%1; rename also updates references</source>
        <translation>%1；rename 会同时更新引用</translation>
    </message>
    <message>
        <source>%1; name it with --oodle LIBRARY or SAVEWRIGHT_OODLE</source>
        <translation>%1；请用 --oodle LIBRARY 或 SAVEWRIGHT_OODLE 指定</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>there is no option --%1; did you mean --%2?</source>
        <translation>没有选项 --%1；是否指 --%2？</translation>
    </message>
    <message>
        <source>there is no option --%1; put -- before a value that begins with two dashes</source>
        <translation>没有选项 --%1；如果值以两个短横线开头，请在其前面加上 --</translation>
    </message>
    <message>
        <source>--%1 takes no value</source>
        <translation>--%1 不接受值</translation>
    </message>
    <message>
        <source>--%1 needs a value</source>
        <translation>--%1 需要一个值</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 只能指定一次</translation>
    </message>
    <message>
        <source>expected --param NAME=VALUE, found &quot;%1&quot;</source>
        <translation>应为 --param NAME=VALUE，实为“%1”</translation>
    </message>
    <message>
        <source>this folder holds no saves</source>
        <translation>此文件夹中没有存档</translation>
    </message>
    <message>
        <source>the format of this file is not known</source>
        <translation>此文件的格式未知</translation>
    </message>
    <message>
        <source>--prefer takes ours or theirs</source>
        <translation>--prefer 的值应为 ours 或 theirs</translation>
    </message>
    <message>
        <source>give --clear-references or --keep-references, not both</source>
        <translation>--clear-references 和 --keep-references 不能同时指定</translation>
    </message>
    <message>
        <source>say where to write: -o OUT, or -o - for standard output</source>
        <translation>请指定写入位置：-o OUT，或用 -o - 写到标准输出</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>--%1 needs --scenario</source>
        <translation>--%1 需要与 --scenario 一起使用</translation>
    </message>
    <message>
        <source>this scenario has no expect line, so there is nothing to check</source>
        <translation>此场景脚本没有 expect 行，因此没有可检查的内容</translation>
    </message>
    <message>
        <source>give only one of -o, --in-place and --out-dir</source>
        <translation>-o、--in-place 和 --out-dir 只能指定其一</translation>
    </message>
    <message>
        <source>say where to write: -o OUT, --in-place or --out-dir DIR; or give --dry-run</source>
        <translation>请指定写入位置：-o OUT、--in-place 或 --out-dir DIR；或者指定 --dry-run</translation>
    </message>
    <message>
        <source>this makes several saves, so it needs --out-dir DIR</source>
        <translation>此操作会生成多个存档，因此需要 --out-dir DIR</translation>
    </message>
    <message>
        <source>%1 would be written twice, from %2 and from %3</source>
        <translation>%1 将被写入两次，分别来自 %2 和 %3</translation>
    </message>
    <message>
        <source>--in takes names, values, types or classes, not &quot;%1&quot;</source>
        <translation>--in 的值应为 names、values、types 或 classes，而不是“%1”</translation>
    </message>
    <message>
        <source>no object has the class %1</source>
        <translation>没有类为 %1 的对象</translation>
    </message>
    <message>
        <source>this is a single value; a table needs an array of records</source>
        <translation>这是单个值；表格需要记录数组</translation>
    </message>
    <message>
        <source>the table has no column %1</source>
        <translation>表格中没有列 %1</translation>
    </message>
    <message>
        <source>table needs the PATH of an array, or --class</source>
        <translation>table 需要数组的 PATH 或 --class</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>无法写入输出</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1：%2</translation>
    </message>
    <message>
        <source>the output would replace this input; give it another name</source>
        <translation>输出会覆盖此输入文件；请另取名称</translation>
    </message>
    <message>
        <source>there is no command %1; did you mean %2?</source>
        <translation>没有命令 %1；是否指 %2？</translation>
    </message>
    <message>
        <source>there is no command %1; savewright-cli help lists them</source>
        <translation>没有命令 %1；可用 savewright-cli help 列出所有命令</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>意外的参数“%1”</translation>
    </message>
    <message>
        <source>give -o or --in-place, not both</source>
        <translation>-o 和 --in-place 不能同时指定</translation>
    </message>
    <message>
        <source>say where to write: -o OUT or --in-place</source>
        <translation>请指定写入位置：-o OUT 或 --in-place</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the bytes to overwrite are no longer in the save</source>
        <translation>要覆盖的字节已不在存档中</translation>
    </message>
    <message>
        <source>the save has changed since the preview; nothing was replaced</source>
        <translation>存档在预览后已更改；未替换任何内容</translation>
    </message>
    <message>
        <source>the pasted cells reach beyond the table; nothing was pasted</source>
        <translation>粘贴的单元格超出表格范围；未粘贴任何内容</translation>
    </message>
    <message>
        <source>the file is now of another format</source>
        <translation>文件已变为另一种格式</translation>
    </message>
    <message>
        <source>the scenario has no expectations</source>
        <translation>场景脚本中没有预期条件</translation>
    </message>
    <message>
        <source>the save was read again meanwhile, so these edits no longer fit</source>
        <translation>存档在此期间已重新读取，这些编辑不再适用</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>these rules are of version %1, and this Savewright reads version %2</source>
        <translation>这些规则的版本为 %1，而当前 Savewright 读取的是版本 %2</translation>
    </message>
    <message>
        <source>a tolerance is a number from 0 up, not %1</source>
        <translation>容差应为不小于 0 的数，而不是 %1</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>from byte %1</source>
        <translation>从字节 %1 起</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>named %1</source>
        <translation>名为 %1</translation>
    </message>
    <message>
        <source>removal list %1</source>
        <translation>移除列表 %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 处更改</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 处添加</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 处移除</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 处移动</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>无差异</translation>
    </message>
    <message>
        <source>no edit can make this change</source>
        <translation>无法通过编辑实现此更改</translation>
    </message>
    <message>
        <source>this was left as it is, because the layout of other bytes depends on it</source>
        <translation>此项保持原样，因为其他字节的布局依赖于它</translation>
    </message>
    <message>
        <source>there is no place for this in the other save</source>
        <translation>另一存档中没有可放置此项的位置</translation>
    </message>
    <message>
        <source>its outer is not in the other save; copy that first</source>
        <translation>其 Outer 不在另一存档中；请先复制该 Outer</translation>
    </message>
    <message>
        <source>this would be left without its outer</source>
        <translation>此项将失去其 Outer</translation>
    </message>
    <message>
        <source>the save has changed since it was compared</source>
        <translation>存档在比较后已更改</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 bytes</source>
        <translation>文件超过了 %1 字节的上限</translation>
    </message>
    <message>
        <source>the file ends before its stated size</source>
        <translation>文件未达到其声明的大小就已结束</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>another program is writing the file; try again when it has finished</source>
        <translation>另一程序正在写入该文件；请待其完成后重试</translation>
    </message>
    <message>
        <source>another program has changed the file since it was read</source>
        <translation>文件在读取后已被另一程序更改</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>not saved, because no backup could be made in %1: %2</source>
        <translation>未保存，因为无法在 %1 中创建备份：%2</translation>
    </message>
    <message>
        <source>the file name is empty</source>
        <translation>文件名为空</translation>
    </message>
    <message>
        <source>the symbolic link leads in a circle</source>
        <translation>符号链接形成循环</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>文件夹 %1 为只读</translation>
    </message>
    <message>
        <source>cannot create the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>this was copied by a newer Savewright</source>
        <translation>此内容复制自更新版本的 Savewright</translation>
    </message>
    <message>
        <source>an element can only be pasted into an array, set or map</source>
        <translation>元素只能粘贴到数组、集合或映射中</translation>
    </message>
    <message>
        <source>select the list of objects to paste into</source>
        <translation>请选择要粘贴到的对象列表</translation>
    </message>
    <message>
        <source>the outer %1 is not in this save, so the pasted object has none</source>
        <translation>Outer %1 不在此存档中，因此粘贴的对象没有 Outer</translation>
    </message>
    <message>
        <source>there is nothing to paste</source>
        <translation>没有可粘贴的内容</translation>
    </message>
    <message>
        <source>the value to edit is no longer in the save</source>
        <translation>要编辑的值已不在存档中</translation>
    </message>
    <message>
        <source>only a single value can be pasted over another</source>
        <translation>只能用单个值粘贴覆盖另一个值</translation>
    </message>
    <message>
        <source>a %1 cannot be pasted over this %2</source>
        <translation>不能用 %1 粘贴覆盖此 %2</translation>
    </message>
    <message>
        <source>this is the whole save; name a part of it</source>
        <translation>这是整个存档；请指定其中一部分</translation>
    </message>
    <message>
        <source>this has a fixed place in the file; it cannot be removed, moved or copied</source>
        <translation>此项在文件中的位置固定，无法移除、移动或复制</translation>
    </message>
    <message>
        <source>nothing can be added here</source>
        <translation>此处无法添加内容</translation>
    </message>
    <message>
        <source>an optional holds at most one value</source>
        <translation>可选项最多只能包含一个值</translation>
    </message>
    <message>
        <source>this holds no single value; name one of its parts</source>
        <translation>此项不是单个值；请指定它的某个部分</translation>
    </message>
    <message>
        <source>this is worked out when the file is saved, and cannot be set</source>
        <translation>此项在保存文件时自动计算，无法设置</translation>
    </message>
    <message>
        <source>this cannot be changed, because the layout of other bytes depends on it</source>
        <translation>此项无法更改，因为其他字节的布局依赖于它</translation>
    </message>
    <message>
        <source>this name is fixed by the game&apos;s code</source>
        <translation>此名称由游戏代码固定</translation>
    </message>
    <message>
        <source>%1 was rounded to %2, the nearest 32-bit float</source>
        <translation>%1 已舍入为最接近的 32 位浮点数 %2</translation>
    </message>
    <message>
        <source>the value does not fit this %1</source>
        <translation>该值不适用于此 %1</translation>
    </message>
    <message>
        <source>duplicate key: %1 is there already</source>
        <translation>键重复：%1 已存在</translation>
    </message>
    <message>
        <source>no unused key can be made up here; give the new element&apos;s key</source>
        <translation>此处无法自动生成未使用的键；请指定新元素的键</translation>
    </message>
    <message>
        <source>%1 has a decimal comma; write a point</source>
        <translation>%1 用逗号作小数点；请改用点号</translation>
    </message>
    <message>
        <source>expected %1 numbers, as in %2; found %3</source>
        <translation>应为 %1 个数，例如 %2；实为 %3</translation>
    </message>
    <message>
        <source>there is no element %1; the number of elements is %2</source>
        <translation>没有元素 %1；元素个数为 %2</translation>
    </message>
    <message>
        <source>this is not a text file, or its UTF-16 is cut short</source>
        <translation>这不是文本文件，或其 UTF-16 内容被截断</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>this is a list, whose elements have no names; use append</source>
        <translation>这是列表，其元素没有名称；请使用 append</translation>
    </message>
    <message>
        <source>a property cannot be named %1</source>
        <translation>属性不能命名为 %1</translation>
    </message>
    <message>
        <source>this is there already; use set to change it</source>
        <translation>此项已存在；请使用 set 更改</translation>
    </message>
    <message>
        <source>this is not an array, set or map</source>
        <translation>这不是数组、集合或映射</translation>
    </message>
    <message>
        <source>only objects and elements can be duplicated</source>
        <translation>只能为对象和元素创建副本</translation>
    </message>
    <message>
        <source>this holds too much to follow; name a value in it</source>
        <translation>此项内容过多，无法跟踪；请指定其中的一个值</translation>
    </message>
    <message>
        <source>a newer version of Savewright wrote this file</source>
        <translation>此文件由更新版本的 Savewright 写入</translation>
    </message>
    <message>
        <source>the record of unsaved edits is damaged</source>
        <translation>未保存编辑的记录已损坏</translation>
    </message>
    <message>
        <source>left out, because its place is gone: %1</source>
        <translation>已略去，因为其位置已不存在：%1</translation>
    </message>
    <message>
        <source>does not hold %1 numbers</source>
        <translation>包含的不是 %1 个数</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数字</translation>
    </message>
    <message>
        <source>reverting only this could break outers or references; use Undo</source>
        <translation>仅还原此项可能破坏 Outer 或引用；请使用“撤销”</translation>
    </message>
    <message>
        <source>expected a JSON array</source>
        <translation>应为 JSON 数组</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>应为 JSON 对象</translation>
    </message>
    <message>
        <source>expected a single value of type %1</source>
        <translation>应为 %1 类型的单个值</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>应为文本，实为 %1</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>没有 %1</translation>
    </message>
    <message>
        <source>no similar record has %1, so give its type, as in {&quot;@literal&quot;: {&quot;type&quot;: &quot;Int&quot;, &quot;value&quot;: 5}}</source>
        <translation>没有相似记录具有 %1，请指定其类型，例如 {&quot;@literal&quot;: {&quot;type&quot;: &quot;Int&quot;, &quot;value&quot;: 5}}</translation>
    </message>
    <message>
        <source>this is not an export of Savewright: it lacks &quot;savewright&quot; or &quot;root&quot;</source>
        <translation>这不是 Savewright 的导出文件：缺少 &quot;savewright&quot; 或 &quot;root&quot;</translation>
    </message>
    <message>
        <source>this export is of version %1 and needs a newer Savewright</source>
        <translation>此导出文件的版本为 %1，需要更新版本的 Savewright</translation>
    </message>
    <message>
        <source>this is the export of a %1 file, but the save is a %2 file</source>
        <translation>这是从 %1 文件导出的，但存档是 %2 文件</translation>
    </message>
    <message>
        <source>this would name another outer, because records have moved; the commands remove and duplicate keep objects sound</source>
        <translation>由于记录已移动，此项将指向另一个 Outer；使用 remove 和 duplicate 命令可保持对象完好</translation>
    </message>
    <message>
        <source>the import would damage the save: %1; the commands remove and duplicate keep objects sound</source>
        <translation>导入会损坏存档：%1；使用 remove 和 duplicate 命令可保持对象完好</translation>
    </message>
    <message>
        <source>expected the end of the JSON text</source>
        <translation>JSON 文本应在此结束</translation>
    </message>
    <message>
        <source>expected a name in quotes</source>
        <translation>应为带引号的名称</translation>
    </message>
    <message>
        <source>the closing quote is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>expected a colon</source>
        <translation>应为冒号</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>应为逗号或 %1</translation>
    </message>
    <message>
        <source>expected a JSON value, found %1</source>
        <translation>应为 JSON 值，实为 %1</translation>
    </message>
    <message>
        <source>a literal has no member %1</source>
        <translation>字面量没有成员 %1</translation>
    </message>
    <message>
        <source>expected bytes as pairs of hex digits, found %1</source>
        <translation>应为以成对十六进制数字表示的字节，实为 %1</translation>
    </message>
    <message>
        <source>in a literal, %1 cannot be a list or an object</source>
        <translation>在字面量中，%1 不能是列表或对象</translation>
    </message>
    <message>
        <source>expected a literal such as {&quot;type&quot;:&quot;Int&quot;,&quot;int&quot;:5}</source>
        <translation>应为字面量，例如 {&quot;type&quot;:&quot;Int&quot;,&quot;int&quot;:5}</translation>
    </message>
    <message>
        <source>a newer version of Savewright wrote this, so it is left as it is</source>
        <translation>此内容由更新版本的 Savewright 写入，因此保持原样</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>双方都更改了此项</translation>
    </message>
    <message>
        <source>both sides added it, with different values</source>
        <translation>双方都添加了此项，但值不同</translation>
    </message>
    <message>
        <source>both sides moved it, to different places</source>
        <translation>双方都移动了此项，但位置不同</translation>
    </message>
    <message>
        <source>both sides renamed it</source>
        <translation>双方都重命名了此项</translation>
    </message>
    <message>
        <source>ours removed it, and theirs changed it or what lies under it</source>
        <translation>我方移除了此项，而对方更改了此项或其下级内容</translation>
    </message>
    <message>
        <source>theirs removed it, and ours changed it or what lies under it</source>
        <translation>对方移除了此项，而我方更改了此项或其下级内容</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>%1 more regions like this one are not decoded</source>
        <translation>另有 %1 个类似区域未解码</translation>
    </message>
    <message>
        <source>the transform holds a number that is not finite</source>
        <translation>变换中含有非有限数</translation>
    </message>
    <message>
        <source>%1 bytes are not decoded: %2</source>
        <translation>%1 字节未解码：%2</translation>
    </message>
    <message>
        <source>%1 bytes are not decoded</source>
        <translation>%1 字节未解码</translation>
    </message>
    <message>
        <source>duplicate key: element %1 has the same one, and the game keeps only one</source>
        <translation>键重复：元素 %1 具有相同的键，游戏只会保留一个</translation>
    </message>
    <message>
        <source>the outers of %1 form a cycle</source>
        <translation>%1 的 Outer 链形成循环</translation>
    </message>
    <message>
        <source>the location holds a number that is not finite</source>
        <translation>位置中含有非有限数</translation>
    </message>
    <message>
        <source>the reference leads to %1, which was removed or renamed</source>
        <translation>引用指向的 %1 已被移除或重命名</translation>
    </message>
    <message>
        <source>the object is no longer in the save</source>
        <translation>该对象已不在存档中</translation>
    </message>
    <message>
        <source>this is not the record of an object</source>
        <translation>这不是对象的记录</translation>
    </message>
    <message>
        <source>the reference to %1 was cleared</source>
        <translation>对 %1 的引用已清除</translation>
    </message>
    <message>
        <source>the reference to %1 now leads nowhere</source>
        <translation>对 %1 的引用现已失效</translation>
    </message>
    <message>
        <source>%1 more references were cleared</source>
        <translation>另有 %1 个引用已清除</translation>
    </message>
    <message>
        <source>%1 more references now lead nowhere</source>
        <translation>另有 %1 个引用现已失效</translation>
    </message>
    <message>
        <source>an object cannot be moved under itself</source>
        <translation>不能将对象移到其自身之下</translation>
    </message>
    <message>
        <source>the reference is no longer in the save</source>
        <translation>该引用已不在存档中</translation>
    </message>
    <message>
        <source>this is not a reference to an object</source>
        <translation>这不是对象引用</translation>
    </message>
    <message>
        <source>expected %1 numbers here</source>
        <translation>此处应为 %1 个数</translation>
    </message>
    <message>
        <source>no rotation is saved with this location</source>
        <translation>此位置未附带保存旋转</translation>
    </message>
    <message>
        <source>no scale is saved with this location</source>
        <translation>此位置未附带保存缩放</translation>
    </message>
    <message>
        <source>this is neither a transform nor a location</source>
        <translation>这既不是变换，也不是位置</translation>
    </message>
    <message>
        <source>a location, rotation or scale takes finite numbers</source>
        <translation>位置、旋转或缩放必须为有限数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>“%1”必须为 true 或 false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the name of a field</source>
        <translation>“%1”必须为字段名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string or a list of strings</source>
        <translation>“%1”必须为字符串或字符串列表</translation>
    </message>
    <message>
        <source>a profile has no setting &quot;%1&quot; here</source>
        <translation>配置文件在此处没有“%1”这一设置</translation>
    </message>
    <message>
        <source>each entry of &quot;records&quot; needs &quot;at&quot;, the path of its records</source>
        <translation>&quot;records&quot; 的每个条目都需要 &quot;at&quot;，即其记录的路径</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path: %2</source>
        <translation>“%1”不是路径：%2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>the profile has version %1, and this Savewright reads version %2</source>
        <translation>配置文件的版本为 %1，而当前 Savewright 读取的是版本 %2</translation>
    </message>
    <message>
        <source>a profile is a JSON object with &quot;version&quot;: %1</source>
        <translation>配置文件应为含有 &quot;version&quot;: %1 的 JSON 对象</translation>
    </message>
    <message>
        <source>a profile needs a list of &quot;records&quot;</source>
        <translation>配置文件需要 &quot;records&quot; 列表</translation>
    </message>
    <message>
        <source>the outer of %1 is missing: no object has the path %2</source>
        <translation>%1 的 Outer 缺失：没有路径为 %2 的对象</translation>
    </message>
    <message>
        <source>the outer of %1 is missing: nothing has the number %2</source>
        <translation>%1 的 Outer 缺失：没有编号为 %2 的项</translation>
    </message>
    <message>
        <source>%1 comes before its outer %2, so the game cannot load it</source>
        <translation>%1 位于其 Outer %2 之前，因此游戏无法加载它</translation>
    </message>
    <message>
        <source>the outer of %1 is missing: its entry among the external outers is null</source>
        <translation>%1 的 Outer 缺失：它在外部 Outer 列表中的条目为空</translation>
    </message>
    <message>
        <source>duplicate name: record %1 is also called %2, under the same outer</source>
        <translation>名称重复：同一 Outer 下的记录 %1 也名为 %2</translation>
    </message>
    <message>
        <source>the reference leads nowhere: %1 has no saved child %2</source>
        <translation>引用无效：%1 没有已保存的子对象 %2</translation>
    </message>
    <message>
        <source>the profile names the field %1, which none of these records has</source>
        <translation>配置文件指定了字段 %1，但这些记录都没有该字段</translation>
    </message>
    <message>
        <source>this list has %1 entries for %2 records, so edits do not keep it in step</source>
        <translation>此列表有 %1 个条目，而记录有 %2 条，因此编辑时不会同步更新此列表</translation>
    </message>
    <message>
        <source>the save has room for only one such object</source>
        <translation>存档只能容纳一个此类对象</translation>
    </message>
    <message>
        <source>%1 belongs to the level, and is not saved here</source>
        <translation>%1 属于关卡，未保存在此处</translation>
    </message>
    <message>
        <source>%1 is part of the level, so the game may bring it back as it was at the start</source>
        <translation>%1 是关卡的一部分，游戏可能会将其按初始状态恢复</translation>
    </message>
    <message>
        <source>its outer must be in the same list of records</source>
        <translation>其 Outer 必须位于同一记录列表中</translation>
    </message>
    <message>
        <source>its outer must be a named object that is saved beside it</source>
        <translation>其 Outer 必须是与其一同保存的具名对象</translation>
    </message>
    <message>
        <source>no outer is saved for this object</source>
        <translation>此对象未保存 Outer</translation>
    </message>
    <message>
        <source>this object needs an outer, because its path starts with the outer&apos;s</source>
        <translation>此对象需要 Outer，因为其路径以 Outer 的路径开头</translation>
    </message>
    <message>
        <source>the game needs each outer to come before its children</source>
        <translation>游戏要求每个 Outer 都位于其子对象之前</translation>
    </message>
    <message>
        <source>the new outer has no list for objects of this kind</source>
        <translation>新的 Outer 没有用于存放此类对象的列表</translation>
    </message>
    <message>
        <source>an actor belongs to its level, and cannot have another outer</source>
        <translation>Actor 属于其关卡，不能有其他 Outer</translation>
    </message>
    <message>
        <source>there is already an object named %1 under the same outer</source>
        <translation>同一 Outer 下已有名为 %1 的对象</translation>
    </message>
    <message>
        <source>the save does not tell by what path to refer to %1</source>
        <translation>无法从存档得知应以何路径引用 %1</translation>
    </message>
    <message>
        <source>its outer is not among the records before it, so it has none</source>
        <translation>其 Outer 不在它之前的记录中，因此它没有 Outer</translation>
    </message>
    <message>
        <source>no name is saved for this object</source>
        <translation>此对象未保存名称</translation>
    </message>
    <message>
        <source>an object&apos;s name cannot be empty or None, or hold quotes or any of . : / \</source>
        <translation>对象名称不能为空或 None，也不能包含引号或以下任一字符：. : / \</translation>
    </message>
    <message>
        <source>the save does not tell which level %1 is in; type its whole path</source>
        <translation>无法从存档得知 %1 位于哪个关卡；请输入其完整路径</translation>
    </message>
    <message>
        <source>these undecoded bytes refer to %1, and cannot be updated</source>
        <translation>这些未解码的字节引用了 %1，且无法更新</translation>
    </message>
    <message>
        <source>%1 more undecoded regions hold such references</source>
        <translation>另有 %1 个未解码区域含有此类引用</translation>
    </message>
    <message>
        <source>script refers to objects by name, so give this one a name first</source>
        <translation>脚本按名称引用对象，请先为此对象命名</translation>
    </message>
    <message>
        <source>the copy source %1 is gone</source>
        <translation>复制源 %1 已不存在</translation>
    </message>
    <message>
        <source>the object that this statement acts on is gone</source>
        <translation>此语句作用的对象已不存在</translation>
    </message>
    <message>
        <source>the copy is created under the same condition as the original</source>
        <translation>副本的创建条件与原对象相同</translation>
    </message>
    <message>
        <source>another object is named %1, so what refers to that name was left as it is</source>
        <translation>另有对象也名为 %1，因此对该名称的引用保持原样</translation>
    </message>
    <message>
        <source>the name %1 is not unique: %2 objects have it</source>
        <translation>名称 %1 不唯一：有 %2 个对象使用该名称</translation>
    </message>
    <message>
        <source>another object is named %1 already</source>
        <translation>已有其他对象名为 %1</translation>
    </message>
    <message>
        <source>this script mentions %1, and was left as it is</source>
        <translation>此脚本提到了 %1，已保持原样</translation>
    </message>
    <message>
        <source>the index %1 is too large</source>
        <translation>索引 %1 过大</translation>
    </message>
    <message>
        <source>expected / before %1; put a name with special characters in quotes</source>
        <translation>%1 之前应有 /；含特殊字符的名称请加引号</translation>
    </message>
    <message>
        <source>the path has more than %1 segments</source>
        <translation>路径超过 %1 段</translation>
    </message>
    <message>
        <source>expected a name before %1</source>
        <translation>%1 之前应有名称</translation>
    </message>
    <message>
        <source>the closing ] is missing</source>
        <translation>缺少右方括号 ]</translation>
    </message>
    <message>
        <source>expected an index such as [2] or a selector such as [Name=Hero]</source>
        <translation>应为索引（如 [2]）或选择器（如 [Name=Hero]）</translation>
    </message>
    <message>
        <source>%1 is not a path: %2</source>
        <translation>%1 不是路径：%2</translation>
    </message>
    <message>
        <source>unknown escape in quotes; write a backslash as \\</source>
        <translation>引号内有未知的转义；反斜杠请写作 \\</translation>
    </message>
    <message>
        <source>expected one match, found %1; the first two are %2 and %3</source>
        <translation>应只有一个匹配项，实有 %1 个；前两个是 %2 和 %3</translation>
    </message>
    <message>
        <source>there is no %1; for an element of this list, write %2/%3</source>
        <translation>没有 %1；要指定此列表的元素，请写作 %2/%3</translation>
    </message>
    <message>
        <source>there is no %1; the number of values named %2 is %3</source>
        <translation>没有 %1；名为 %2 的值共有 %3 个</translation>
    </message>
    <message>
        <source>there is no %1; did you mean %2?</source>
        <translation>没有 %1；是否指 %2？</translation>
    </message>
    <message>
        <source>there is no %1; this is a list, so choose an element by its number, with * or with [Name=Value]</source>
        <translation>没有 %1；这是列表，请用编号、* 或 [Name=Value] 选择元素</translation>
    </message>
    <message>
        <source>there is no %1; here are %2</source>
        <translation>没有 %1；此处有 %2</translation>
    </message>
    <message>
        <source>no element matches %1; did you mean %2?</source>
        <translation>没有与 %1 匹配的元素；是否指 %2？</translation>
    </message>
    <message>
        <source>no element matches %1</source>
        <translation>没有与 %1 匹配的元素</translation>
    </message>
    <message>
        <source>there is no %1, because these bytes are not decoded</source>
        <translation>没有 %1，因为这些字节未解码</translation>
    </message>
    <message>
        <source>there is no %1, because this is a single value</source>
        <translation>没有 %1，因为这是单个值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; failed: found %2</source>
        <translation>“%1”未通过：实为 %2</translation>
    </message>
    <message>
        <source>expected +, -, * or /, found %1</source>
        <translation>应为 +、-、* 或 /，实为 %1</translation>
    </message>
    <message>
        <source>the closing ) is missing</source>
        <translation>缺少右括号 )</translation>
    </message>
    <message>
        <source>%1 has a decimal comma; write %2</source>
        <translation>%1 用逗号作小数点；请写作 %2</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>应为数字，实为 %1</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除数为零</translation>
    </message>
    <message>
        <source>the result is not a finite number</source>
        <translation>结果不是有限数</translation>
    </message>
    <message>
        <source>arithmetic needs a number, but this holds %1</source>
        <translation>算术运算需要数字，但此项的内容是 %1</translation>
    </message>
    <message>
        <source>a byte can only be read, set or removed</source>
        <translation>字节只能读取、设置或移除</translation>
    </message>
    <message>
        <source>the path must end in the name of the new property</source>
        <translation>路径必须以新属性的名称结尾</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the scenario has no parameter %1; did you mean %2?</source>
        <translation>场景脚本没有参数 %1；是否指 %2？</translation>
    </message>
    <message>
        <source>the scenario has no parameter %1</source>
        <translation>场景脚本没有参数 %1</translation>
    </message>
    <message>
        <source>the parameter %1 has no default, so it needs a value</source>
        <translation>参数 %1 没有默认值，必须指定值</translation>
    </message>
    <message>
        <source>this scenario is of version %1 and needs a newer Savewright</source>
        <translation>此场景脚本的版本为 %1，需要更新版本的 Savewright</translation>
    </message>
    <message>
        <source>expected param NAME or param NAME = VALUE</source>
        <translation>应为 param NAME 或 param NAME = VALUE</translation>
    </message>
    <message>
        <source>the default of a parameter cannot use another parameter</source>
        <translation>参数的默认值不能使用其他参数</translation>
    </message>
    <message>
        <source>expected the name of a scenario after include</source>
        <translation>include 之后应为场景脚本的名称</translation>
    </message>
    <message>
        <source>%1 includes itself</source>
        <translation>%1 包含了其自身</translation>
    </message>
    <message>
        <source>too many scenarios are included</source>
        <translation>包含的场景脚本过多</translation>
    </message>
    <message>
        <source>the parameters have more than %1 combinations</source>
        <translation>参数的组合超过 %1 种</translation>
    </message>
    <message>
        <source>unexpected %1 after the closing quote</source>
        <translation>右引号之后出现意外的 %1</translation>
    </message>
    <message>
        <source>the } after ${ is missing</source>
        <translation>${ 之后缺少 }</translation>
    </message>
    <message>
        <source>there is no parameter %1; declare it with param</source>
        <translation>没有参数 %1；请用 param 声明</translation>
    </message>
    <message>
        <source>unexpected %1 at the end of the line; put a name with spaces in quotes</source>
        <translation>行尾出现意外的 %1；含空格的名称请加引号</translation>
    </message>
    <message>
        <source>%1 is not a verb; did you mean %2?</source>
        <translation>%1 不是指令；是否指 %2？</translation>
    </message>
    <message>
        <source>expected a path after the verb</source>
        <translation>指令之后应为路径</translation>
    </message>
    <message>
        <source>expected a value; write &quot;&quot; for empty text</source>
        <translation>应为值；空文本请写作 &quot;&quot;</translation>
    </message>
    <message>
        <source>expected ==, !=, &lt;, &lt;=, &gt;, &gt;=, contains, exists or absent after the path</source>
        <translation>路径之后应为 ==、!=、&lt;、&lt;=、&gt;、&gt;=、contains、exists 或 absent</translation>
    </message>
    <message>
        <source>expected =, +=, -=, *= or /= after the path; put a name with spaces in quotes</source>
        <translation>路径之后应为 =、+=、-=、*= 或 /=；含空格的名称请加引号</translation>
    </message>
    <message>
        <source>%1 is in typographic quotes; write plain ones</source>
        <translation>%1 使用了弯引号；请改用半角直引号</translation>
    </message>
    <message>
        <source>expected PATH=VALUE, found %1</source>
        <translation>应为 PATH=VALUE，实为 %1</translation>
    </message>
    <message>
        <source>this reference no longer leads to an object (%1 such in all)</source>
        <translation>此引用不再指向任何对象（此类引用共 %1 个）</translation>
    </message>
    <message>
        <source>this is not a regular expression: %1 at character %2</source>
        <translation>这不是有效的正则表达式：%1（第 %2 个字符处）</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%1 bytes are left over</source>
        <translation>多出 %1 字节</translation>
    </message>
    <message>
        <source>needs %1 bytes, %2 remain</source>
        <translation>需要 %1 字节，仅剩 %2 字节</translation>
    </message>
    <message>
        <source>expected a bool (0 or 1), found %1</source>
        <translation>应为 bool（0 或 1），实为 %1</translation>
    </message>
    <message>
        <source>a count of %1 does not fit the %2 bytes that remain</source>
        <translation>数量 %1 与剩余的 %2 字节不符</translation>
    </message>
    <message>
        <source>expected a string, but it has no terminator</source>
        <translation>应为字符串，但缺少终止符</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>at offset 0x%1</source>
        <translation>偏移 0x%1 处</translation>
    </message>
    <message>
        <source>is compressed with %1, which Savewright cannot read</source>
        <translation>使用 %1 压缩，Savewright 无法读取</translation>
    </message>
    <message>
        <source>a compressed chunk has an impossible block size</source>
        <translation>某个压缩块的分块大小无效</translation>
    </message>
    <message>
        <source>expected a compressed chunk like the first</source>
        <translation>应为与第一个压缩块同类的压缩块</translation>
    </message>
    <message>
        <source>a compressed chunk&apos;s sizes disagree</source>
        <translation>某个压缩块的各项大小不一致</translation>
    </message>
    <message>
        <source>compressed chunk %1 cannot be inflated</source>
        <translation>无法解压压缩块 %1</translation>
    </message>
    <message>
        <source>%1 bytes after the compressed data are not understood. If they hold a checksum, the game may reject the edited save.</source>
        <translation>无法识别压缩数据之后的 %1 字节。如果其中含有校验和，游戏可能会拒绝编辑后的存档。</translation>
    </message>
    <message>
        <source>holds more than %1 bytes once unpacked, which is the limit</source>
        <translation>解压后超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>the compressed data is cut short, damaged, or not of its declared size</source>
        <translation>压缩数据被截断、已损坏或与声明的大小不符</translation>
    </message>
    <message>
        <source>%1 (in the file, at byte %2: %3)</source>
        <translation>%1（文件中字节 %2 处：%3）</translation>
    </message>
    <message>
        <source>there is not enough memory to open it</source>
        <translation>内存不足，无法打开</translation>
    </message>
    <message>
        <source>this value would change which fields the file holds</source>
        <translation>此值会改变文件所含的字段</translation>
    </message>
    <message>
        <source>the length of %1 cannot change, as this file has no %2</source>
        <translation>%1 的长度不能更改，因为此文件没有 %2</translation>
    </message>
    <message>
        <source>%1 counts several arrays, which must stay equally long</source>
        <translation>%1 是多个数组的计数，这些数组必须保持等长</translation>
    </message>
    <message>
        <source>%1 cannot hold the new length: %2</source>
        <translation>%1 无法容纳新长度：%2</translation>
    </message>
    <message>
        <source>the layout does not fit this file, so an edit may not change its length</source>
        <translation>布局与此文件不符，因此编辑不能改变其长度</translation>
    </message>
    <message>
        <source>%1 cannot be changed, because the layout of other bytes depends on it</source>
        <translation>%1 无法更改，因为其他字节的布局依赖于它</translation>
    </message>
    <message>
        <source>the value does not fit the layout: %1</source>
        <translation>该值与布局不符：%1</translation>
    </message>
    <message>
        <source>SerializeBin needs the class of %1: read its name first, or declare its type</source>
        <translation>SerializeBin 需要 %1 的类：请先读取类名，或声明其类型</translation>
    </message>
    <message>
        <source>the loop &quot;%1&quot; uses the archive, but how often it runs is not understood</source>
        <translation>循环“%1”使用了 Archive，但无法确定其执行次数</translation>
    </message>
    <message>
        <source>goto is not understood</source>
        <translation>不支持 goto</translation>
    </message>
    <message>
        <source>this goes back to fill in a size while saving; mark that field with @size</source>
        <translation>此处在保存时回填大小；请用 @size 标记该字段</translation>
    </message>
    <message>
        <source>this is written when saving, but nothing reads it when loading</source>
        <translation>此项在保存时写入，但加载时并未读取</translation>
    </message>
    <message>
        <source>&quot;%1&quot; decides what is read, but depends on more than constants and the fields read before it</source>
        <translation>“%1”决定读取的内容，但它不只依赖于常量和此前读取的字段</translation>
    </message>
    <message>
        <source>@type needs a C++ type, found &quot;%1&quot;</source>
        <translation>@type 需要 C++ 类型，实为“%1”</translation>
    </message>
    <message>
        <source>the layout declares %1 for %2 without its body, so the order of the members is assumed</source>
        <translation>布局为 %2 声明了 %1 但没有函数体，因此成员顺序是假定的</translation>
    </message>
    <message>
        <source>the base %1 is not declared in the layout</source>
        <translation>布局中未声明基类 %1</translation>
    </message>
    <message>
        <source>%1 has no plain image in memory</source>
        <translation>%1 没有可直接复制的内存映像</translation>
    </message>
    <message>
        <source>the type of %1 is not known; add its declaration to the layout, or say it with @type</source>
        <translation>%1 的类型未知；请将其声明添加到布局中，或用 @type 指明</translation>
    </message>
    <message>
        <source>the type %1 is not declared in the layout; add it, or mark the member with @skip if it is not saved</source>
        <translation>布局中未声明类型 %1；请添加声明，若该成员不保存则用 @skip 标记</translation>
    </message>
    <message>
        <source>expected a container such as TArray&lt;int32&gt; or TMap&lt;FName, float&gt;, found %1</source>
        <translation>应为 TArray&lt;int32&gt; 或 TMap&lt;FName, float&gt; 之类的容器，实为 %1</translation>
    </message>
    <message>
        <source>@holds needs a struct that the layout declares, found &quot;%1&quot;</source>
        <translation>@holds 需要布局中声明的结构体，实为“%1”</translation>
    </message>
    <message>
        <source>the enum %1 must be stored as one integer or one name</source>
        <translation>枚举 %1 必须存储为一个整数或一个名称</translation>
    </message>
    <message>
        <source>the value of %1 cannot be worked out</source>
        <translation>无法求出 %1 的值</translation>
    </message>
    <message>
        <source>expected &quot;@width float&quot; or &quot;@width double&quot;</source>
        <translation>应为“@width float”或“@width double”</translation>
    </message>
    <message>
        <source>the array size &quot;%1&quot; is not a constant that the layout declares</source>
        <translation>数组大小“%1”不是布局中声明的常量</translation>
    </message>
    <message>
        <source>this function reads nothing from an archive</source>
        <translation>此函数未从 Archive 读取任何内容</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the archive in a way that is not understood</source>
        <translation>无法识别“%1”使用 Archive 的方式</translation>
    </message>
    <message>
        <source>the layout is too large</source>
        <translation>布局过大</translation>
    </message>
    <message>
        <source>the code is nested too deeply</source>
        <translation>代码嵌套过深</translation>
    </message>
    <message>
        <source>@count names %1, which is no array, set or map</source>
        <translation>@count 指定的 %1 不是数组、集合或映射</translation>
    </message>
    <message>
        <source>@magic needs a number or a string, as in &quot;uint32 Magic; // @magic 0x53415645&quot;</source>
        <translation>@magic 需要数字或字符串，例如“uint32 Magic; // @magic 0x53415645”</translation>
    </message>
    <message>
        <source>@%1 belongs on an integer, and names a later field</source>
        <translation>@%1 应标记在整数上，并指定其后的某个字段</translation>
    </message>
    <message>
        <source>@%1 names %2, but no such field follows</source>
        <translation>@%1 指定了 %2，但其后没有该字段</translation>
    </message>
    <message>
        <source>expected a member such as &quot;int32 Gold;&quot;, found &quot;%1&quot;</source>
        <translation>应为“int32 Gold;”之类的成员，实为“%1”</translation>
    </message>
    <message>
        <source>%1 has no part named %2 in this save</source>
        <translation>在此存档中，%1 没有名为 %2 的部分</translation>
    </message>
    <message>
        <source>the value is too large or nested too deeply</source>
        <translation>该值过大或嵌套过深</translation>
    </message>
    <message>
        <source>%1 is made of parts, and cannot be %2</source>
        <translation>%1 由多个部分组成，不能为 %2</translation>
    </message>
    <message>
        <source>an object without a class has no properties</source>
        <translation>没有类的对象没有属性</translation>
    </message>
    <message>
        <source>expected a single value, found one with parts</source>
        <translation>应为单个值，实为含多个部分的值</translation>
    </message>
    <message>
        <source>%1 must be %2 for this value</source>
        <translation>对于此值，%1 必须为 %2</translation>
    </message>
    <message>
        <source>expected exactly %1 elements, found %2</source>
        <translation>应恰好有 %1 个元素，实有 %2 个</translation>
    </message>
    <message>
        <source>nothing in the file shows whether its vectors are floats or doubles, so new ones get floats; add &quot;// @width double&quot; to the layout for an Unreal Engine 5 game</source>
        <translation>无法从文件判断其向量是 float 还是 double，因此新向量使用 float；对于 Unreal Engine 5 游戏，请在布局中添加“// @width double”</translation>
    </message>
    <message>
        <source>%1 says that this has %2 bytes, but it ends after %3</source>
        <translation>%1 表明此项有 %2 字节，但它在 %3 字节后就已结束</translation>
    </message>
    <message>
        <source>a size of %1 does not fit the %2 bytes that remain</source>
        <translation>大小 %1 与剩余的 %2 字节不符</translation>
    </message>
    <message>
        <source>the layout takes more than %1 steps, which is the limit</source>
        <translation>布局的执行超过 %1 步的上限</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>读取已停止</translation>
    </message>
    <message>
        <source>expected the magic value %1, found %2</source>
        <translation>应为魔数 %1，实为 %2</translation>
    </message>
    <message>
        <source>expected a packed integer of at most 32 bits</source>
        <translation>应为不超过 32 位的压缩整数</translation>
    </message>
    <message>
        <source>expected no removed keys, found %1</source>
        <translation>不应有已移除的键，实有 %1 个</translation>
    </message>
    <message>
        <source>the file&apos;s elements have %1 bytes each, the layout&apos;s %2</source>
        <translation>文件中每个元素为 %1 字节，而布局中为 %2 字节</translation>
    </message>
    <message>
        <source>has a count of %1, but the field that counts it says %2</source>
        <translation>数量为 %1，但其计数字段的值为 %2</translation>
    </message>
    <message>
        <source>the size says that the data ends here, but %1 bytes follow</source>
        <translation>按大小，数据应在此结束，但其后还有 %1 字节</translation>
    </message>
    <message>
        <source>the layout ends here, and %1 bytes are left over; they are kept as they are</source>
        <translation>布局到此结束，多出的 %1 字节将保持原样</translation>
    </message>
    <message>
        <source>the layout declares no struct, enum or function that uses an archive</source>
        <translation>布局未声明任何结构体、枚举或使用 Archive 的函数</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>此注释未闭合</translation>
    </message>
    <message>
        <source>this &quot;%1&quot; is never closed</source>
        <translation>此“%1”未闭合</translation>
    </message>
    <message>
        <source>this &quot;%1&quot; closes nothing</source>
        <translation>此“%1”没有对应的起始符号</translation>
    </message>
    <message>
        <source>this #if has no #endif</source>
        <translation>此 #if 没有对应的 #endif</translation>
    </message>
    <message>
        <source>what is serialized here depends on %1; give its value with #define</source>
        <translation>此处序列化的内容取决于 %1；请用 #define 指定其值</translation>
    </message>
    <message>
        <source>this #%1 has no #if</source>
        <translation>此 #%1 没有对应的 #if</translation>
    </message>
    <message>
        <source>the macro %1 expands too far</source>
        <translation>宏 %1 展开过多</translation>
    </message>
    <message>
        <source>the layout rejects this in its test &quot;%1&quot; on line %2</source>
        <translation>布局第 %2 行的判断“%1”拒绝了此项</translation>
    </message>
    <message>
        <source>expected %1 elements, found %2</source>
        <translation>应有 %1 个元素，实有 %2 个</translation>
    </message>
    <message>
        <source>%1 does not fit: %2</source>
        <translation>%1 不匹配：%2</translation>
    </message>
    <message>
        <source>the class %1 is not declared in the layout</source>
        <translation>布局中未声明类 %1</translation>
    </message>
    <message>
        <source>line %1 of the layout: %2</source>
        <translation>布局第 %1 行：%2</translation>
    </message>
    <message>
        <source>expected a value of %1 (%2) or its number, found %3</source>
        <translation>应为 %1 的值（%2）或其编号，实为 %3</translation>
    </message>
    <message>
        <source>expected exactly %1 bytes, found %2</source>
        <translation>应恰好为 %1 字节，实为 %2 字节</translation>
    </message>
    <message>
        <source>the header would not read back, so nothing was written</source>
        <translation>文件头写入后将无法读回，因此未写入任何内容</translation>
    </message>
    <message>
        <source>a level has %1 object headers, but another number of bodies</source>
        <translation>某个关卡有 %1 个对象头，但对象体的数量与之不同</translation>
    </message>
    <message>
        <source>an object has a serialization control that is not known</source>
        <translation>某个对象含有未知的序列化控制标志</translation>
    </message>
    <message>
        <source>an object cannot be made from nothing; duplicate one instead</source>
        <translation>无法凭空创建对象；请改为创建现有对象的副本</translation>
    </message>
    <message>
        <source>the result would not open (%1), so nothing was written</source>
        <translation>结果将无法打开（%1），因此未写入任何内容</translation>
    </message>
    <message>
        <source>the result would no longer be recognised as the same kind of file, so nothing was written</source>
        <translation>结果将不再被识别为同类文件，因此未写入任何内容</translation>
    </message>
    <message>
        <source>the save is damaged (%1), so it is not written with changes; salvage it to a new file first</source>
        <translation>存档已损坏（%1），因此不会写入更改；请先将其抢救到新文件</translation>
    </message>
    <message>
        <source>there is not enough memory to write it</source>
        <translation>内存不足，无法写入</translation>
    </message>
    <message>
        <source>this file is in Latin-1, which cannot hold &quot;%1&quot; (%2)</source>
        <translation>此文件采用 Latin-1 编码，无法容纳“%1”（%2）</translation>
    </message>
    <message>
        <source>the text is not valid Unicode</source>
        <translation>文本不是有效的 Unicode</translation>
    </message>
    <message>
        <source>a string in script cannot hold the character U+0000</source>
        <translation>脚本中的字符串不能包含字符 U+0000</translation>
    </message>
    <message>
        <source>script holds text, and cannot take bytes</source>
        <translation>脚本只能包含文本，不能接受字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a keyword of TorqueScript, and cannot be a name</source>
        <translation>“%1”是 TorqueScript 的关键字，不能用作名称</translation>
    </message>
    <message>
        <source>%1 is not an identifier: use A-Z, digits and _, and no digit first</source>
        <translation>%1 不是标识符：请使用 A-Z、数字和 _，且不要以数字开头</translation>
    </message>
    <message>
        <source>this later assignment overrides the value</source>
        <translation>后面的这次赋值会覆盖该值</translation>
    </message>
    <message>
        <source>the end of the statement</source>
        <translation>语句结尾</translation>
    </message>
    <message>
        <source>a field, an object or &quot;}&quot;</source>
        <translation>字段、对象或“}”</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>only objects, fields, assignments and calls can be renamed</source>
        <translation>只能重命名对象、字段、赋值和调用</translation>
    </message>
    <message>
        <source>expected %1, but the text ends</source>
        <translation>应为 %1，但文本已结束</translation>
    </message>
    <message>
        <source>this string is not closed on its line</source>
        <translation>此字符串未在本行内闭合</translation>
    </message>
    <message>
        <source>\x needs two hex digits, and \c a digit or one of r, p and o</source>
        <translation>\x 之后需要两位十六进制数字，\c 之后需要一位数字或 r、p、o 之一</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为 %1，实为 %2</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 is part of the object&apos;s declaration, and cannot be added on its own</source>
        <translation>%1 是对象声明的一部分，不能单独添加</translation>
    </message>
    <message>
        <source>script that is kept as it is: %1</source>
        <translation>保持原样的脚本：%1</translation>
    </message>
    <message>
        <source>a value in script is one text, but &quot;%1&quot; has parts</source>
        <translation>脚本中的值是单个文本，但“%1”含有多个部分</translation>
    </message>
    <message>
        <source>a condition must stand in parentheses</source>
        <translation>条件必须写在圆括号内</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep, which is the limit</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>an object holds only fields and objects; other statements stand outside it</source>
        <translation>对象只能包含字段和对象；其他语句应位于对象之外</translation>
    </message>
    <message>
        <source>an object that has a condition or is assigned to a variable cannot be inside another</source>
        <translation>带有条件或赋给变量的对象不能位于另一对象之内</translation>
    </message>
    <message>
        <source>script can be copied from a file, but not typed in</source>
        <translation>脚本可以从文件复制，但不能直接输入</translation>
    </message>
    <message>
        <source>a datablock cannot hold objects</source>
        <translation>datablock 不能包含对象</translation>
    </message>
    <message>
        <source>outside an object, assign to a global such as $%1 or a member such as Player.%1</source>
        <translation>在对象之外，请为全局变量（如 $%1）或成员（如 Player.%1）赋值</translation>
    </message>
    <message>
        <source>%1 is no function or method</source>
        <translation>%1 不是函数或方法</translation>
    </message>
    <message>
        <source>expected a date such as 2024-05-31T18:30:00, or its ticks; found %1</source>
        <translation>应为 2024-05-31T18:30:00 之类的日期或其 tick 数；实为 %1</translation>
    </message>
    <message>
        <source>expected a GUID of 32 hex digits, found %1</source>
        <translation>应为由 32 位十六进制数字组成的 GUID，实为 %1</translation>
    </message>
    <message>
        <source>expected Latin-1 text, found %1</source>
        <translation>应为 Latin-1 文本，实为 %1</translation>
    </message>
    <message>
        <source>undecoded bytes can only be overwritten: expected %1 bytes, found %2</source>
        <translation>未解码的字节只能覆盖：应为 %1 字节，实为 %2 字节</translation>
    </message>
    <message>
        <source>expected a number from -%1 to %1 that a %2-bit float can hold, found %3</source>
        <translation>应为 %2 位浮点数可表示的 -%1 到 %1 之间的数，实为 %3</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, found %3</source>
        <translation>应为 %1 到 %2 之间的整数，实为 %3</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>应为 true 或 false，实为 %1</translation>
    </message>
    <message>
        <source>holds more values than can be indexed</source>
        <translation>包含的值过多，无法建立索引</translation>
    </message>
    <message>
        <source>holds more than %1 values, which is the limit</source>
        <translation>包含的值超过 %1 个的上限</translation>
    </message>
    <message>
        <source>internal error: the tree has %1 roots</source>
        <translation>内部错误：树有 %1 个根</translation>
    </message>
    <message>
        <source>%1 does not fit a size field of %2 bytes</source>
        <translation>%2 字节的大小字段无法容纳 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type; write one like Int, Str, Vector or Array(Name)</source>
        <translation>“%1”不是类型；请写成 Int、Str、Vector 或 Array(Name) 等形式</translation>
    </message>
    <message>
        <source>data that follows the actors</source>
        <translation>Actor 之后的数据</translation>
    </message>
    <message>
        <source>the file does not say what this empty container holds; paste an element from a save that has one</source>
        <translation>文件未说明此空容器的元素类型；请从含有元素的存档中粘贴一个</translation>
    </message>
    <message>
        <source>the value does not fit this save: %1</source>
        <translation>该值不适用于此存档：%1</translation>
    </message>
    <message>
        <source>holds no value</source>
        <translation>不含值</translation>
    </message>
    <message>
        <source>the layout of %1 is not known</source>
        <translation>%1 的布局未知</translation>
    </message>
    <message>
        <source>%1 bytes that the game writes itself are not understood. If they hold a checksum or an offset, the game may reject the edited save.</source>
        <translation>无法识别游戏自行写入的 %1 字节。如果其中含有校验和或偏移量，游戏可能会拒绝编辑后的存档。</translation>
    </message>
    <message>
        <source>The file does not record this type exactly; %1 is a guess that fits the bytes.</source>
        <translation>文件未确切记录此类型；%1 是根据字节推测的。</translation>
    </message>
    <message>
        <source>data that the game writes itself, after the properties</source>
        <translation>游戏在属性之后自行写入的数据</translation>
    </message>
    <message>
        <source>this save must name the exact type, which %1 does not give</source>
        <translation>此存档必须指明确切类型，而 %1 未提供</translation>
    </message>
    <message>
        <source>a value that is only partly decoded cannot be copied</source>
        <translation>无法复制仅部分解码的值</translation>
    </message>
    <message>
        <source>%1 was decoded by a layout, and cannot be written without it; duplicate it instead</source>
        <translation>%1 是按布局解码的，没有该布局就无法写入；请改为创建副本</translation>
    </message>
    <message>
        <source>%1 holds undecoded bytes from another engine version, which cannot be converted</source>
        <translation>%1 含有来自其他引擎版本的未解码字节，无法转换</translation>
    </message>
    <message>
        <source>%1 is not a property type; use Bool, Int, Int64, Float, Double, Str, Name, Text, Object, Vector, Enum(EName), Struct(Name), Array(Int), Map(Name,Int) or the like</source>
        <translation>%1 不是属性类型；请使用 Bool、Int、Int64、Float、Double、Str、Name、Text、Object、Vector、Enum(EName)、Struct(Name)、Array(Int)、Map(Name,Int) 等</translation>
    </message>
    <message>
        <source>expected the tag of a struct array&apos;s elements</source>
        <translation>应为结构体数组元素的标签</translation>
    </message>
    <message>
        <source>the tag says that there is no value</source>
        <translation>标签表明没有值</translation>
    </message>
    <message>
        <source>the file omits the element type, and no known one fits</source>
        <translation>文件省略了元素类型，且没有相符的已知类型</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes, %3 remain</source>
        <translation>%1 需要 %2 字节，仅剩 %3 字节</translation>
    </message>
    <message>
        <source>expected a soft object path</source>
        <translation>应为软对象路径</translation>
    </message>
    <message>
        <source>expected the name of a property or type</source>
        <translation>应为属性或类型的名称</translation>
    </message>
    <message>
        <source>expected a property type</source>
        <translation>应为属性类型</translation>
    </message>
    <message>
        <source>expected a property tag, but its size, index or flags are impossible</source>
        <translation>应为属性标签，但其大小、索引或标志无效</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a property</source>
        <translation>%1 不能用作属性名称</translation>
    </message>
    <message>
        <source>text argument type %1 is not known</source>
        <translation>文本参数类型 %1 未知</translation>
    </message>
    <message>
        <source>text history %1 is not known</source>
        <translation>文本历史类型 %1 未知</translation>
    </message>
    <message>
        <source>expected a single %1, found a value with parts</source>
        <translation>应为单个 %1，实为含多个部分的值</translation>
    </message>
    <message>
        <source>the bytes do not look like this type</source>
        <translation>这些字节看起来不是此类型</translation>
    </message>
    <message>
        <source>On loading, the game also drops these default entries: %1</source>
        <translation>加载时，游戏还会移除这些默认条目：%1</translation>
    </message>
    <message>
        <source>this would not read back as it was edited, so nothing was written</source>
        <translation>此项读回后将与编辑的内容不一致，因此未写入任何内容</translation>
    </message>
    <message>
        <source>the game&apos;s own data, between properties</source>
        <translation>位于属性之间的游戏自有数据</translation>
    </message>
    <message>
        <source>%1 bytes around the compressed data are not understood. If they hold a checksum, the game may reject the edited save.</source>
        <translation>无法识别压缩数据前后的 %1 字节。如果其中含有校验和，游戏可能会拒绝编辑后的存档。</translation>
    </message>
    <message>
        <source>Equals the length of what follows, and is kept so on saving.</source>
        <translation>等于后续内容的长度，保存时会自动保持一致。</translation>
    </message>
    <message>
        <source>the game&apos;s own header</source>
        <translation>游戏自有的文件头</translation>
    </message>
    <message>
        <source>this holds compressed chunks inside a format of the game&apos;s own</source>
        <translation>其中的压缩块封装在游戏自有格式内</translation>
    </message>
    <message>
        <source>this looks encrypted, or compressed in a way that Savewright does not know</source>
        <translation>此内容似乎已加密，或使用了 Savewright 不认识的压缩方式</translation>
    </message>
    <message>
        <source>this is a format of the game&apos;s own; a layout can describe it</source>
        <translation>这是游戏自有的格式；可以用布局来描述</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>expected UTF-8 text</source>
        <translation>应为 UTF-8 文本</translation>
    </message>
    <message>
        <source>%1 is not declared, so it is assumed to take no memory</source>
        <translation>%1 未声明，因此假定它不占用内存</translation>
    </message>
    <message>
        <source>the body should have %1 bytes, but has %2</source>
        <translation>数据主体应有 %1 字节，实际为 %2 字节</translation>
    </message>
    <message>
        <source>say what to compare it with: --project PATH</source>
        <translation>请指定比较对象：--project PATH</translation>
    </message>
    <message>
        <source>skipped: links to folders, pipes and devices are read only where they are named</source>
        <translation>已跳过：指向文件夹的链接、管道和设备只有在明确指定时才会读取</translation>
    </message>
    <message>
        <source>choose one of --%1 and --%2</source>
        <translation>--%1 和 --%2 只能选其一</translation>
    </message>
    <message>
        <source>say what to describe: --project PATH</source>
        <translation>请指定要描述的内容：--project PATH</translation>
    </message>
    <message>
        <source>--textconv takes no PATH and no --json</source>
        <translation>--textconv 不接受 PATH 和 --json</translation>
    </message>
    <message>
        <source>more of the project&apos;s files were skipped, %1 in all; the command schema lists them</source>
        <translation>项目中还有文件被跳过，共 %1 个；schema 命令会将其列出</translation>
    </message>
    <message>
        <source>%1 has no %2 any more, so its value is dropped</source>
        <translation>%1 已没有 %2，因此其值会被丢弃</translation>
    </message>
    <message>
        <source>%2 of %1 is transient now, so its value is dropped</source>
        <translation>%1 的 %2 现在是瞬态属性，因此其值会被丢弃</translation>
    </message>
    <message>
        <source>%2 of %1 has only %3 elements now, so this one is dropped</source>
        <translation>%1 的 %2 现在只有 %3 个元素，因此此元素会被丢弃</translation>
    </message>
    <message>
        <source>%1 was saved as %2, and is %3 now</source>
        <translation>%1 保存时为 %2，现在是 %3</translation>
    </message>
    <message>
        <source>%1 is now %2, and loads only as long as the redirect stays</source>
        <translation>%1 现在是 %2，只有保留重定向才能加载</translation>
    </message>
    <message>
        <source>%1 is now %2, and a packaged game may drop it</source>
        <translation>%1 现在是 %2，打包后的游戏可能会将其丢弃</translation>
    </message>
    <message>
        <source>the project does not declare %1, so its own properties were not compared</source>
        <translation>项目未声明 %1，因此未比较其自身的属性</translation>
    </message>
    <message>
        <source>%1 (more places: %2)</source>
        <translation>%1（另有 %2 处）</translation>
    </message>
    <message>
        <source>cannot read the folder: %1</source>
        <translation>无法读取文件夹：%1</translation>
    </message>
    <message>
        <source>the name is not UTF-8, so it cannot be opened; rename it</source>
        <translation>名称不是 UTF-8，因此无法打开；请重命名</translation>
    </message>
    <message>
        <source>there is no such file; the symbolic link leads nowhere</source>
        <translation>没有此文件；符号链接的目标不存在</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Compared under these rules:</source>
        <translation>按以下规则比较：</translation>
    </message>
    <message>
        <source>expected the paths of two objects, with a space between them</source>
        <translation>应为两个对象的路径，以空格分隔</translation>
    </message>
    <message>
        <source>expected &quot;ignore PATH&quot;, &quot;tolerance NUMBER&quot;, &quot;ignore-moves&quot;, &quot;pair PATH PATH&quot; or &quot;part PATH PATH&quot;, found %1</source>
        <translation>应为“ignore PATH”“tolerance NUMBER”“ignore-moves”“pair PATH PATH”或“part PATH PATH”，实为 %1</translation>
    </message>
    <message>
        <source>%1 (filtered out: %2)</source>
        <translation>%1（已滤除：%2）</translation>
    </message>
    <message>
        <source>Outside any object</source>
        <translation>不属于任何对象</translation>
    </message>
    <message>
        <source>references that followed: %1</source>
        <translation>随之变化的引用：%1</translation>
    </message>
    <message>
        <source>Folded changes</source>
        <translation>已折叠的更改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>%1 more changes do not fit here. The HTML report has them all.</source>
        <translation>另有 %1 处更改无法在此列出。HTML 报告包含全部更改。</translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Appeared</source>
        <translation>新出现</translation>
    </message>
    <message>
        <source>Vanished with their containers</source>
        <translation>随容器消失</translation>
    </message>
    <message>
        <source>Appeared in new containers</source>
        <translation>出现在新容器中</translation>
    </message>
    <message>
        <source>Moved or turned</source>
        <translation>已移动或旋转</translation>
    </message>
    <message>
        <source>In another level or list</source>
        <translation>位于其他关卡或列表</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Of another type</source>
        <translation>类型不同</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>其他字段</translation>
    </message>
    <message>
        <source>In a new order</source>
        <translation>顺序已变</translation>
    </message>
    <message>
        <source>Renumbering</source>
        <translation>重新编号</translation>
    </message>
    <message>
        <source>Only spelled differently</source>
        <translation>仅写法不同</translation>
    </message>
    <message>
        <source>Float jitter</source>
        <translation>浮点抖动</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Empty new containers</source>
        <translation>新的空容器</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>position %1 → %2</source>
        <translation>位置 %1 → %2</translation>
    </message>
    <message>
        <source>%1 is not one object</source>
        <translation>%1 不是单个对象</translation>
    </message>
    <message>
        <source>the rule &quot;%1&quot; matches nothing: %2</source>
        <translation>规则“%1”没有匹配项：%2</translation>
    </message>
    <message>
        <source>this file cannot be read, and may be a save; choose another name</source>
        <translation>此文件无法读取，且可能是存档；请选择其他名称</translation>
    </message>
    <message>
        <source>this looks like a save, and only a save may replace one; choose another name</source>
        <translation>这似乎是存档，而存档只能由存档替换；请选择其他名称</translation>
    </message>
    <message>
        <source>no entry of this enum is known; give one as the value</source>
        <translation>此枚举没有已知的枚举项；请指定一个作为值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot use @object or @class, because a profile is what finds the objects</source>
        <translation>“%1”不能使用 @object 或 @class，因为对象正是由配置文件找出的</translation>
    </message>
    <message>
        <source>each entry of &quot;links&quot; needs &quot;to&quot;, the path of the GUIDs that they lead to</source>
        <translation>&quot;links&quot; 的每一项都需要 &quot;to&quot;，即其指向的 GUID 的路径</translation>
    </message>
    <message>
        <source>&quot;links&quot; must be a list</source>
        <translation>&quot;links&quot; 必须是列表</translation>
    </message>
    <message>
        <source>this file used to decode, and no longer does</source>
        <translation>此文件以前可以解码，现在不能了</translation>
    </message>
    <message>
        <source>%1 is no longer what it was, so an edit could hit the wrong element</source>
        <translation>%1 已不是原来的内容，编辑可能会作用于错误的元素</translation>
    </message>
    <message>
        <source>left out, because something else may be in its place: %1</source>
        <translation>已略过，因为该位置可能已是其他内容：%1</translation>
    </message>
    <message>
        <source>this holds more than %1 files, so not all of its folders are looked at</source>
        <translation>其中的文件超过 %1 个，因此不会查看所有文件夹</translation>
    </message>
    <message>
        <source>that version is damaged, so it is not restored; open it to salvage it</source>
        <translation>该版本已损坏，因此不予恢复；可将其打开以抢救数据</translation>
    </message>
    <message>
        <source>saves of different formats cannot be merged: the base is %1, ours %2 and theirs %3</source>
        <translation>格式不同的存档无法合并：基准为 %1，我方为 %2，对方为 %3</translation>
    </message>
    <message>
        <source>the base is damaged, and cannot be merged: %1</source>
        <translation>基准已损坏，无法合并：%1</translation>
    </message>
    <message>
        <source>theirs is damaged, and cannot be merged: %1</source>
        <translation>对方已损坏，无法合并：%1</translation>
    </message>
    <message>
        <source>ours is from engine %1 and theirs from %2, which store this differently: %3</source>
        <translation>我方来自引擎 %1，对方来自 %2，二者对此项的存储方式不同：%3</translation>
    </message>
    <message>
        <source>%1; more like this are not listed</source>
        <translation>%1；其余同类项未列出</translation>
    </message>
    <message>
        <source>these undecoded bytes hold a GUID of the original, and cannot be updated</source>
        <translation>这些未解码的字节含有原对象的 GUID，无法更新</translation>
    </message>
    <message>
        <source>this named %1, and now names %2</source>
        <translation>此项原指向 %1，现指向 %2</translation>
    </message>
    <message>
        <source>%1 is declared further down, so the engine cannot copy from it here</source>
        <translation>%1 在后文才声明，因此引擎无法在此处从中复制</translation>
    </message>
    <message>
        <source>this only spells %1, and was left as it is</source>
        <translation>此项只是与 %1 拼写相同，已保持原样</translation>
    </message>
    <message>
        <source>this is not a .uproject, a .usmap, a schema file or a save</source>
        <translation>这不是 .uproject、.usmap、模式文件或存档</translation>
    </message>
    <message>
        <source>the project has no assets, sources or config files</source>
        <translation>项目中没有资产、源代码或配置文件</translation>
    </message>
    <message>
        <source>this folder holds no .uproject, and no saves with Unreal&apos;s properties</source>
        <translation>此文件夹中没有 .uproject，也没有含 Unreal 属性的存档</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有此文件或文件夹</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have this value</source>
        <translation>“%1”不能取此值</translation>
    </message>
    <message>
        <source>this is not a schema file: it has no &quot;%1&quot;</source>
        <translation>这不是模式文件：缺少“%1”</translation>
    </message>
    <message>
        <source>the schema file has version %1, and this Savewright reads version %2</source>
        <translation>模式文件的版本为 %1，而此 Savewright 读取的是版本 %2</translation>
    </message>
    <message>
        <source>%1 fits %2 objects, such as %3 and %4; name one of them, or use * to edit several</source>
        <translation>%1 匹配 %2 个对象，例如 %3 和 %4；请指明其中一个，或用 * 编辑多个</translation>
    </message>
    <message>
        <source>expected an edit or an expectation after try</source>
        <translation>try 之后应为编辑或预期条件</translation>
    </message>
    <message>
        <source>%1 is not a verb; a line begins with set, put, add, append, remove, duplicate, rename, expect, try, param or include</source>
        <translation>%1 不是动词；每行应以 set、put、add、append、remove、duplicate、rename、expect、try、param 或 include 开头</translation>
    </message>
    <message>
        <source>expected = after the path; put a name with spaces in quotes</source>
        <translation>路径之后应为 =；含空格的名称请加引号</translation>
    </message>
    <message>
        <source>the search gave up, because the regular expression is too costly for a long text; simplify it, as with [ab]* for (a|b)*</source>
        <translation>搜索已放弃，因为该正则表达式对长文本开销过大；请简化，例如用 [ab]* 代替 (a|b)*</translation>
    </message>
    <message>
        <source>%1 is nowhere in this save; if the enum lacks it, the game reads its maximum</source>
        <translation>此存档中没有出现 %1；若枚举中没有此项，游戏会读作其最大值</translation>
    </message>
    <message>
        <source>this text comes from the string table %1, so this sets its key</source>
        <translation>此文本来自字符串表 %1，因此设置的是它的键</translation>
    </message>
    <message>
        <source>this is the name of the object %1, and only this field changes</source>
        <translation>这是对象 %1 的名称，只有此字段会更改</translation>
    </message>
    <message>
        <source>no similar record has this property, so give its type</source>
        <translation>类似的记录都没有此属性，请指定其类型</translation>
    </message>
    <message>
        <source>expected a reference to an import or an export</source>
        <translation>应为对导入项或导出项的引用</translation>
    </message>
    <message>
        <source>expected a list such as (Key=&quot;Value&quot;,Other=1)</source>
        <translation>应为形如 (Key=&quot;Value&quot;,Other=1) 的列表</translation>
    </message>
    <message>
        <source>the container drops entries of its parent&apos;s</source>
        <translation>该容器移除了其父级的条目</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>应为名称</translation>
    </message>
    <message>
        <source>this is not a .usmap file</source>
        <translation>这不是 .usmap 文件</translation>
    </message>
    <message>
        <source>mappings of version %1 are not known; those up to %2 are</source>
        <translation>不支持版本 %1 的映射；最高支持到 %2</translation>
    </message>
    <message>
        <source>these mappings are compressed with Oodle; dump them with Zstandard, Brotli or no compression</source>
        <translation>这些映射使用 Oodle 压缩；请改用 Zstandard、Brotli 或不压缩导出</translation>
    </message>
    <message>
        <source>compression method %1 is not known</source>
        <translation>未知的压缩方法 %1</translation>
    </message>
    <message>
        <source>the compressed mappings are damaged</source>
        <translation>压缩的映射已损坏</translation>
    </message>
    <message>
        <source>the table of exports does not end where the package says</source>
        <translation>导出表的结束位置与包中声明的不符</translation>
    </message>
    <message>
        <source>%1 lies beyond the end of the file</source>
        <translation>%1 超出了文件末尾</translation>
    </message>
    <message>
        <source>the package&apos;s objects refer to each other without end</source>
        <translation>包中的对象相互循环引用</translation>
    </message>
    <message>
        <source>this package is cooked, so it lacks the editor&apos;s data; use the project&apos;s own file</source>
        <translation>此包已烘焙，缺少编辑器数据；请使用项目中的原文件</translation>
    </message>
    <message>
        <source>the package is compressed, as only cooked ones are</source>
        <translation>此包已压缩，而只有烘焙过的包才会如此</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; fetch it with git lfs pull</source>
        <translation>这是 Git LFS 指针而非文件本身；请用 git lfs pull 获取</translation>
    </message>
    <message>
        <source>this is not an Unreal package</source>
        <translation>这不是 Unreal 包</translation>
    </message>
    <message>
        <source>package version %1 is not known; those of UE 4.6 to 5.6 are</source>
        <translation>未知的包版本 %1；支持的是 UE 4.6 至 5.6</translation>
    </message>
    <message>
        <source>a table lies outside the package&apos;s header</source>
        <translation>有一个表位于包头之外</translation>
    </message>
    <message>
        <source>the data breaks off here</source>
        <translation>数据在此处中断</translation>
    </message>
    <message>
        <source>the data breaks off here, and only zeros follow</source>
        <translation>数据在此处中断，其后全是零</translation>
    </message>
    <message>
        <source>in %1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is a template, so its layout needs an operator&lt;&lt;</source>
        <translation>%1 是模板，因此其布局需要 operator&lt;&lt;</translation>
    </message>
    <message>
        <source>only the properties of %1 are known, not its code, so their order is assumed</source>
        <translation>只知道 %1 的属性而不知其代码，因此顺序是假定的</translation>
    </message>
    <message>
        <source>this union is assumed to be saved as its largest member; an operator&lt;&lt; would settle it</source>
        <translation>假定此联合体按其最大的成员保存；提供 operator&lt;&lt; 即可确定</translation>
    </message>
    <message>
        <source>@object[...] can only begin a path</source>
        <translation>@object[...] 只能位于路径开头</translation>
    </message>
    <message>
        <source>expected a name in %1[...]</source>
        <translation>%1[...] 中应为名称</translation>
    </message>
    <message>
        <source>%1 cannot be used here, where objects are not known</source>
        <translation>此处对象未知，不能使用 %1</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 现在是 %2</translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation>%1 没有枚举项 %2</translation>
    </message>
    <message>
        <source>the project has no gameplay tag %1</source>
        <translation>项目中没有 Gameplay 标签 %1</translation>
    </message>
    <message>
        <source>%1 has no row %2</source>
        <translation>%1 没有行 %2</translation>
    </message>
    <message>
        <source>the project has no %1</source>
        <translation>项目中没有 %1</translation>
    </message>
    <message>
        <source>a datablock cannot be declared inside an object</source>
        <translation>datablock 不能在对象内部声明</translation>
    </message>
    <message>
        <source>a datablock needs a name</source>
        <translation>datablock 需要名称</translation>
    </message>
    <message>
        <source>a datablock takes no arguments</source>
        <translation>datablock 不接受参数</translation>
    </message>
    <message>
        <source>a datablock cannot be assigned to a variable</source>
        <translation>datablock 不能赋给变量</translation>
    </message>
    <message>
        <source>a field cannot follow an object; the engine wants all fields first</source>
        <translation>字段不能位于对象之后；引擎要求所有字段在前</translation>
    </message>
    <message>
        <source>the engine loses digits of %1 unless it stands in quotes</source>
        <translation>%1 若不加引号，引擎会丢失部分数位</translation>
    </message>
    <message>
        <source>%1 is the name of a class, and Torque 3D will not create an object that has it</source>
        <translation>%1 是类名，Torque 3D 不会创建以此为名的对象</translation>
    </message>
    <message>
        <source>expected a time span such as 1.02:30:00, or its ticks; found %1</source>
        <translation>应为形如 1.02:30:00 的时间跨度或其 tick 数，实为 %1</translation>
    </message>
    <message>
        <source>%1 has a decimal comma or groups thousands; write %2 or %3</source>
        <translation>%1 含有小数逗号或千位分隔符；请写作 %2 或 %3</translation>
    </message>
    <message>
        <source>%1 groups thousands; write %2</source>
        <translation>%1 含有千位分隔符；请写作 %2</translation>
    </message>
    <message>
        <source>%1 has a decimal comma, but only a whole number fits here</source>
        <translation>%1 含有小数逗号，但此处只能是整数</translation>
    </message>
    <message>
        <source>reference kind %1 is not known</source>
        <translation>未知的引用类别 %1</translation>
    </message>
    <message>
        <source>data that the game writes itself, before the properties</source>
        <translation>游戏自行写在属性之前的数据</translation>
    </message>
    <message>
        <source>the engine tags such a value %1Property, and skips one that is tagged %2Property</source>
        <translation>引擎将此类值标记为 %1Property，并会跳过标记为 %2Property 的值</translation>
    </message>
    <message>
        <source>the engine has no %1 directly inside a %2; a struct must hold it</source>
        <translation>引擎不允许 %1 直接位于 %2 中；必须放在结构体内</translation>
    </message>
    <message>
        <source>the engine cannot use a Text as a key</source>
        <translation>引擎不能用 Text 作为键</translation>
    </message>
    <message>
        <source>a name holds at most %1 characters, and this has %2</source>
        <translation>名称最多 %1 个字符，而此名称有 %2 个</translation>
    </message>
    <message>
        <source>a name cannot hold the character U+0000</source>
        <translation>名称不能包含字符 U+0000</translation>
    </message>
    <message>
        <source>an enum is saved as the name of an entry, and %1 is no name</source>
        <translation>枚举按枚举项的名称保存，而 %1 不是名称</translation>
    </message>
    <message>
        <source>%1 is an entry of another enum than %2</source>
        <translation>%1 是其他枚举的枚举项，不属于 %2</translation>
    </message>
    <message>
        <source>%1 only marks the end of the enum</source>
        <translation>%1 只是枚举的结束标记</translation>
    </message>
    <message>
        <source>unless the enum has an entry None, the game reads this as its maximum</source>
        <translation>除非枚举中有 None 项，否则游戏会将其读作最大值</translation>
    </message>
    <message>
        <source>%1 holds a character that an object&apos;s path cannot have</source>
        <translation>%1 含有对象路径中不允许的字符</translation>
    </message>
    <message>
        <source>expected a path such as /Game/Folder/Asset.Asset, found %1</source>
        <translation>应为形如 /Game/Folder/Asset.Asset 的路径，实为 %1</translation>
    </message>
    <message>
        <source>%1 names a package, but no asset in it</source>
        <translation>%1 只指定了包，没有指定其中的资产</translation>
    </message>
    <message>
        <source>a gameplay tag is names joined by dots, without commas, quotes or a space at either end; found %1</source>
        <translation>Gameplay 标签由以点连接的名称组成，不能含逗号、引号或首尾空格；实为 %1</translation>
    </message>
    <message>
        <source>a date lies in the years 1 to 9999, and %1 ticks do not</source>
        <translation>日期须在 1 至 9999 年之间，而 %1 个 tick 不在此范围</translation>
    </message>
    <message>
        <source>this quaternion has the length %1, and a rotation needs 1; its numbers are not degrees</source>
        <translation>此四元数的长度为 %1，而旋转要求长度为 1；其数值不是角度</translation>
    </message>
    <message>
        <source>Matches what follows, and is kept so on saving.</source>
        <translation>与其后的内容相符，保存时会保持一致。</translation>
    </message>
    <message>
        <source>it holds nothing but zeros</source>
        <translation>其中全是零</translation>
    </message>
    <message>
        <source>--%1 is for two files, not for folders</source>
        <translation>--%1 仅适用于两个文件，不适用于文件夹</translation>
    </message>
    <message>
        <source>--defaults needs --project</source>
        <translation>--defaults 需要 --project</translation>
    </message>
    <message>
        <source>this looks like a player&apos;s name, and stays; give it with --text, or give --names</source>
        <translation>这看起来是玩家名称，已保留；请用 --text 指定，或加上 --names</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <translation>未找到 %1</translation>
    </message>
    <message>
        <source>expected slot put SAVE SLOT, or slot restore SLOT</source>
        <translation>应为 slot put SAVE SLOT 或 slot restore SLOT</translation>
    </message>
    <message>
        <source>a slot is a file that a game loads; it cannot be standard input or output</source>
        <translation>存档位是游戏加载的文件，不能是标准输入或输出</translation>
    </message>
    <message>
        <source>no save of the player&apos;s is put aside for this slot; the command backups lists its earlier versions</source>
        <translation>此存档位没有暂存的玩家存档；backups 命令可列出其早期版本</translation>
    </message>
    <message>
        <source>there is no backup %1; the number of backups is %2</source>
        <translation>没有备份 %1；备份数量为 %2</translation>
    </message>
    <message>
        <source>this is a file, not a folder</source>
        <translation>这是文件，不是文件夹</translation>
    </message>
    <message>
        <source>standard input cannot be changed in place; give -o OUT, or -o -</source>
        <translation>标准输入无法原地修改；请指定 -o OUT 或 -o -</translation>
    </message>
    <message>
        <source>standard input can be read only once; give - for one file only</source>
        <translation>标准输入只能读取一次；只能为一个文件指定 -</translation>
    </message>
    <message>
        <source>neither folder holds a save</source>
        <translation>两个文件夹中都没有存档</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>there is no Oodle library at %1</source>
        <translation>%1 处没有 Oodle 库</translation>
    </message>
    <message>
        <source>%1 does not load as an Oodle library (%2)</source>
        <translation>%1 无法作为 Oodle 库加载（%2）</translation>
    </message>
    <message>
        <source>Windows does not allow a file to have this name</source>
        <translation>Windows 不允许使用此文件名</translation>
    </message>
    <message>
        <source>another program has the file open; close it there, and save again</source>
        <translation>另一个程序已打开此文件；请在该程序中关闭后再保存</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 is below the project&apos;s minimum, %2</source>
        <translation>%1 低于项目规定的最小值 %2</translation>
    </message>
    <message>
        <source>%1 is above the project&apos;s maximum, %2</source>
        <translation>%1 高于项目规定的最大值 %2</translation>
    </message>
    <message>
        <source>%1 is no %2</source>
        <translation>%1 不是 %2</translation>
    </message>
    <message>
        <source>%1 (did you mean %2?)</source>
        <translation>%1（是否指 %2？）</translation>
    </message>
    <message>
        <source>%1 (there are %2)</source>
        <translation>%1（现有 %2）</translation>
    </message>
    <message>
        <source>%2 of %1 is transient, so the game does not load it</source>
        <translation>%1 的 %2 是临时属性，游戏不会加载</translation>
    </message>
    <message>
        <source>%1 has no member %2</source>
        <translation>%1 没有成员 %2</translation>
    </message>
    <message>
        <source>the project&apos;s last index here is %1</source>
        <translation>项目中此处的最后索引为 %1</translation>
    </message>
    <message>
        <source>the project declares this as %1, not %2</source>
        <translation>项目将其声明为 %1，而不是 %2</translation>
    </message>
    <message>
        <source>this is not marked SaveGame, so the game may ignore it</source>
        <translation>此项未标记 SaveGame，游戏可能会忽略</translation>
    </message>
    <message>
        <source>only the level can make this actor, so the game would ignore a copy</source>
        <translation>只有关卡能创建此 Actor，游戏会忽略其副本</translation>
    </message>
    <message>
        <source>%1 is too short to be told from other data</source>
        <translation>%1 太短，无法与其他数据区分</translation>
    </message>
    <message>
        <source>a text was also replaced in the name of a class, an asset or an enum&apos;s entry; the game may not find that</source>
        <translation>类、资产或枚举项名称中的文本也被替换；游戏可能找不到它</translation>
    </message>
    <message>
        <source>a copy of %1 remains where it cannot be replaced, such as in a property&apos;s name</source>
        <translation>%1 的副本仍留在无法替换的位置，例如属性名称中</translation>
    </message>
    <message>
        <source>the text here is short or one of the game&apos;s own words, so it stays where else it stands; give it as a text to replace it everywhere</source>
        <translation>此处文本较短或是游戏自身的用词，因此在其他位置保留；将其作为文本指定即可全部替换</translation>
    </message>
    <message>
        <source>this is no byte array</source>
        <translation>这不是字节数组</translation>
    </message>
    <message>
        <source>this looks like a checksum of what was edited, and is left as it was; the game may reject the save</source>
        <translation>这看起来是所编辑内容的校验和，未作改动；游戏可能拒绝此存档</translation>
    </message>
    <message>
        <source>%1 bytes are not decoded in byte arrays like this one, %2 in all</source>
        <translation>此类字节数组中有 %1 字节未解码，共 %2 个</translation>
    </message>
    <message>
        <source>the default of this is not known</source>
        <translation>此项的默认值未知</translation>
    </message>
    <message>
        <source>the default of this is not known, so its other parts are zero</source>
        <translation>此项的默认值未知，因此其余部分为零</translation>
    </message>
    <message>
        <source>%1 is absent, and its default is not known</source>
        <translation>%1 不存在，且其默认值未知</translation>
    </message>
    <message>
        <source>expected a list in parentheses, found %1</source>
        <translation>应为括号中的列表，实际为 %1</translation>
    </message>
    <message>
        <source>the closing &quot; is missing</source>
        <translation>缺少结束的 &quot;</translation>
    </message>
    <message>
        <source>the lists are nested more than %1 deep</source>
        <translation>列表嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>%1 follows the closing )</source>
        <translation>结束的 ) 之后还有 %1</translation>
    </message>
    <message>
        <source>expected the form %1, found %2</source>
        <translation>应为 %1 形式，实际为 %2</translation>
    </message>
    <message>
        <source>no member %1 is known for %2</source>
        <translation>%2 没有已知的成员 %1</translation>
    </message>
    <message>
        <source>is compressed with Oodle, but %1</source>
        <translation>使用 Oodle 压缩，但%1</translation>
    </message>
    <message>
        <source>is compressed with Oodle, which needs the oo2core library that Unreal Engine 5 has in Engine/Binaries/DotNET/AutomationTool, and none was found</source>
        <translation>使用 Oodle 压缩，需要 Unreal Engine 5 的 Engine/Binaries/DotNET/AutomationTool 中的 oo2core 库，但未找到</translation>
    </message>
    <message>
        <source>expected the footer that ends the file</source>
        <translation>应为文件末尾的结束标记</translation>
    </message>
    <message>
        <source>the hash does not match the data, so the game would load its backup</source>
        <translation>哈希与数据不符，游戏会改为加载其备份</translation>
    </message>
    <message>
        <source>this Easy Multi Save file is not a level, a player or a single object</source>
        <translation>此 Easy Multi Save 文件不是关卡、玩家或单个对象</translation>
    </message>
    <message>
        <source>Easy Multi Save keeps only printable Latin-1 characters in a name</source>
        <translation>Easy Multi Save 的名称只能包含可打印的 Latin-1 字符</translation>
    </message>
    <message>
        <source>this object is from a later Easy Multi Save than the save</source>
        <translation>此对象来自比存档更新的 Easy Multi Save 版本</translation>
    </message>
    <message>
        <source>expected the name of an object or a class</source>
        <translation>应为对象或类的名称</translation>
    </message>
    <message>
        <source>The file records no type here, and holds only zeros. %1 is a guess: an empty text or list looks the same, and the game would misread a number in its place. The game&apos;s project tells the type.</source>
        <translation>文件在此处未记录类型，且内容全为零。%1 只是猜测：空文本或空列表看起来相同，若写入数字游戏会误读。游戏项目可给出类型。</translation>
    </message>
    <message>
        <source>The file does not say what this empty container holds. The game&apos;s project does.</source>
        <translation>文件未说明此空容器的元素类型，游戏项目可以给出。</translation>
    </message>
    <message>
        <source>the file records no type for this value, and no known one fits</source>
        <translation>文件未记录此值的类型，也没有已知类型与之相符</translation>
    </message>
    <message>
        <source>a new actor needs the properties of its save component; duplicate or paste one</source>
        <translation>新 Actor 需要其存档组件的属性；请复制或粘贴一个</translation>
    </message>
    <message>
        <source>expected an end between offsets %1 and %2, found %3</source>
        <translation>结束位置应在偏移 %1 与 %2 之间，实际为 %3</translation>
    </message>
    <message>
        <source>The game puts a simulating body at its own location, after it has applied the actor&apos;s transform.</source>
        <translation>游戏在应用 Actor 的变换之后，会把正在模拟的刚体放到其自身位置。</translation>
    </message>
    <message>
        <source>this actor&apos;s data does not end where its head says</source>
        <translation>此 Actor 的数据未在其头部所示的位置结束</translation>
    </message>
    <message>
        <source>the static object&apos;s data does not end where its head says</source>
        <translation>静态对象的数据未在其头部所示的位置结束</translation>
    </message>
    <message>
        <source>nothing would be left of the file, so it was not written</source>
        <translation>文件将不剩任何内容，因此未写入</translation>
    </message>
    <message>
        <source>expected the chunk %1</source>
        <translation>应为数据块 %1</translation>
    </message>
    <message>
        <source>a class has a property whose name is not listed</source>
        <translation>某个类的属性名称未被列出</translation>
    </message>
    <message>
        <source>this level does not list the class %1, and its list cannot be extended</source>
        <translation>此关卡未列出类 %1，且其列表无法扩充</translation>
    </message>
    <message>
        <source>the size of a value cannot change here: this version of SPUD overwrites an object&apos;s offsets with those of the objects nested in it, so they cannot be put right</source>
        <translation>此处值的大小不能改变：此版本的 SPUD 会用嵌套对象的偏移覆盖对象自身的偏移，因而无法修正</translation>
    </message>
    <message>
        <source>only an object of the same kind fits this list; duplicate or paste one</source>
        <translation>此列表只能容纳同类对象；请复制或粘贴一个</translation>
    </message>
    <message>
        <source>this object&apos;s offsets are lost, so it can be duplicated but not pasted</source>
        <translation>此对象的偏移已丢失，因此只能复制，不能粘贴</translation>
    </message>
    <message>
        <source>this level lists other properties for the object&apos;s class</source>
        <translation>此关卡为该对象的类列出的属性不同</translation>
    </message>
    <message>
        <source>a level has its own list of classes, so it can be duplicated but not pasted</source>
        <translation>关卡有自己的类列表，因此只能复制，不能粘贴</translation>
    </message>
    <message>
        <source>the file does not say which class this object has, and no single one fits</source>
        <translation>文件未说明此对象的类，也没有唯一相符的类</translation>
    </message>
    <message>
        <source>All objects of a class in one level share one list of properties.</source>
        <translation>同一关卡中同一类的所有对象共用一份属性列表。</translation>
    </message>
    <message>
        <source>class number %1 is not listed</source>
        <translation>类编号 %1 未被列出</translation>
    </message>
    <message>
        <source>type number %1 is not known</source>
        <translation>类型编号 %1 未知</translation>
    </message>
    <message>
        <source>objects are nested too deeply here</source>
        <translation>此处对象嵌套过深</translation>
    </message>
    <message>
        <source>the offsets do not fit the properties of the class</source>
        <translation>偏移与该类的属性不符</translation>
    </message>
    <message>
        <source>expected the four letters of a chunk</source>
        <translation>应为数据块的四个字母</translation>
    </message>
    <message>
        <source>a chunk that the game writes itself</source>
        <translation>游戏自行写入的数据块</translation>
    </message>
    <message>
        <source>The file&apos;s other streams, in their order.</source>
        <translation>文件中的其他数据流，按顺序排列。</translation>
    </message>
    <message>
        <source>This equals a size of the compressed data beside it, perhaps by chance, and does not follow an edit.</source>
        <translation>此值等于旁边压缩数据的某个大小，可能纯属巧合，不会随编辑而更新。</translation>
    </message>
    <message>
        <source>Unpacked from %1.</source>
        <translation>解压自 %1。</translation>
    </message>
    <message>
        <source>Unpacked from %1, after the text: %2</source>
        <translation>解压自 %1，位于此文本之后：%2</translation>
    </message>
    <message>
        <source>these bytes are not a compressed stream</source>
        <translation>这些字节不是压缩数据流</translation>
    </message>
    <message>
        <source>this is an SQLite database</source>
        <translation>这是 SQLite 数据库</translation>
    </message>
    <message>
        <source>this is JSON text</source>
        <translation>这是 JSON 文本</translation>
    </message>
    <message>
        <source>this is a PNG image</source>
        <translation>这是 PNG 图像</translation>
    </message>
    <message>
        <source>this is a JPEG image</source>
        <translation>这是 JPEG 图像</translation>
    </message>
    <message>
        <source>this looks scrambled with a repeating XOR key</source>
        <translation>这看起来是用重复的 XOR 密钥混淆的</translation>
    </message>
    <message>
        <source>this looks encrypted with a block cipher</source>
        <translation>这看起来是用分组密码加密的</translation>
    </message>
    <message>
        <source>Matches %1, and is kept so on saving.</source>
        <translation>与 %1 相符，保存时会保持一致。</translation>
    </message>
</context>
<context>
    <name>DescribeCommands</name>
    <message>
        <source>Path:</source>
        <translation>路径：</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>类型：</translation>
    </message>
    <message>
        <source>Saved:</source>
        <translation>已保存：</translation>
    </message>
    <message>
        <source>no, so it has its default</source>
        <translation>否，因此为默认值</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Default:</source>
        <translation>默认值：</translation>
    </message>
    <message>
        <source>Display name:</source>
        <translation>显示名称：</translation>
    </message>
    <message>
        <source>Category:</source>
        <translation>类别：</translation>
    </message>
    <message>
        <source>Tooltip:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>Minimum:</source>
        <translation>最小值：</translation>
    </message>
    <message>
        <source>Maximum:</source>
        <translation>最大值：</translation>
    </message>
    <message>
        <source>Choices:</source>
        <translation>可选值：</translation>
    </message>
    <message>
        <source>Suggestions:</source>
        <translation>建议：</translation>
    </message>
    <message>
        <source>Members:</source>
        <translation>成员：</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Show what is known of a property, present or absent</source>
        <translation>显示某个属性的已知信息，无论其是否存在</translation>
    </message>
</context>
<context>
    <name>DiffCommands</name>
    <message>
        <source>%1: %2 (base %3, ours %4, theirs %5)</source>
        <translation>%1：%2（基准 %3，我方 %4，对方 %5）</translation>
    </message>
    <message>
        <source>Nothing was written, because of conflicts: %1</source>
        <translation>因存在冲突，未写入任何内容：%1</translation>
    </message>
    <message>
        <source>Nothing was written, because the result has errors that neither side has.</source>
        <translation>未写入任何内容，因为结果含有双方都没有的错误。</translation>
    </message>
    <message>
        <source>Leave out the differences at and below this path</source>
        <translation>略去此路径及其下级的差异</translation>
    </message>
    <message>
        <source>Floats at most this far apart are equal</source>
        <translation>相差不超过此值的浮点数视为相等</translation>
    </message>
    <message>
        <source>Leave out elements that only moved</source>
        <translation>略去仅移动了位置的元素</translation>
    </message>
    <message>
        <source>Read such rules from a file</source>
        <translation>从文件读取此类规则</translation>
    </message>
    <message>
        <source>Print the scenario that turns A into B</source>
        <translation>输出将 A 变为 B 的场景脚本</translation>
    </message>
    <message>
        <source>Write a self-contained page</source>
        <translation>生成独立的网页</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output</source>
        <translation>写入此文件而非标准输出</translation>
    </message>
    <message>
        <source>Bring the changes from BASE to THEIRS into OURS</source>
        <translation>将 BASE 到 THEIRS 的更改合并到 OURS</translation>
    </message>
    <message>
        <source>Settle all conflicts for ours or for theirs</source>
        <translation>一律按 ours（我方）或 theirs（对方）解决冲突</translation>
    </message>
    <message>
        <source>References that only followed their objects: %1. --all lists them.</source>
        <translation>仅随对象变化的引用：%1。使用 --all 可将其列出。</translation>
    </message>
    <message>
        <source>Print the changes in brief</source>
        <translation>简要输出更改</translation>
    </message>
    <message>
        <source>Print a report for a ticket</source>
        <translation>输出用于工单的报告</translation>
    </message>
    <message>
        <source>Show only what is at or below this path</source>
        <translation>仅显示此路径及其下级的内容</translation>
    </message>
    <message>
        <source>Also list references that only followed their objects</source>
        <translation>同时列出仅随对象变化的引用</translation>
    </message>
    <message>
        <source>Show what differs between two saves, or two folders of them</source>
        <translation>显示两个存档或两个存档文件夹之间的差异</translation>
    </message>
</context>
<context>
    <name>DiffRowText</name>
    <message>
        <source>%1 apart</source>
        <translation>相差 %1</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Not in this save, so the game uses its default.</source>
        <translation>不在此存档中，游戏将使用其默认值。</translation>
    </message>
    <message>
        <source>renumbered</source>
        <translation>已重新编号</translation>
    </message>
    <message>
        <source>followed its object</source>
        <translation>随对象变化</translation>
    </message>
    <message>
        <source>same value</source>
        <translation>值相同</translation>
    </message>
    <message>
        <source>only the type</source>
        <translation>仅类型</translation>
    </message>
    <message>
        <source>from another list</source>
        <translation>来自其他列表</translation>
    </message>
    <message>
        <source>to another list</source>
        <translation>移至其他列表</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>类型不同</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Its type, such as Int, Str, Vector or Array(Name)</source>
        <translation>其类型，如 Int、Str、Vector 或 Array(Name)</translation>
    </message>
    <message>
        <source>The name of the copy</source>
        <translation>副本的名称</translation>
    </message>
    <message>
        <source>Clear every reference to what is removed</source>
        <translation>清除对被移除内容的所有引用</translation>
    </message>
    <message>
        <source>Clear none, not even those that check calls errors</source>
        <translation>不清除任何引用，即使 check 会将其报告为错误</translation>
    </message>
    <message>
        <source>Change existing values, all or none</source>
        <translation>更改现有的值，要么全部成功，要么全不更改</translation>
    </message>
    <message>
        <source>Add a property that is absent</source>
        <translation>添加尚不存在的属性</translation>
    </message>
    <message>
        <source>Append an element to an array, set or map</source>
        <translation>向数组、集合或映射追加元素</translation>
    </message>
    <message>
        <source>Remove elements, properties or objects</source>
        <translation>移除元素、属性或对象</translation>
    </message>
    <message>
        <source>Copy an object with its children, or an element</source>
        <translation>复制对象及其子对象，或复制元素</translation>
    </message>
    <message>
        <source>Rename an object, and the references to it</source>
        <translation>重命名对象并更新对它的引用</translation>
    </message>
    <message>
        <source>Change values, and add those that are absent</source>
        <translation>更改值，缺失的则添加</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Encode every decoded value afresh instead of copying it</source>
        <translation>重新编码每个已解码的值，而不是直接复制</translation>
    </message>
    <message>
        <source>Write what can be read of a damaged save as a sound one</source>
        <translation>将损坏存档中可读的内容写成完好的存档</translation>
    </message>
    <message>
        <source>Write to this file; - is standard output</source>
        <translation>写入此文件；- 表示标准输出</translation>
    </message>
    <message>
        <source>Write the save back</source>
        <translation>将存档重新写出</translation>
    </message>
    <message>
        <source>Write the payload without its containers</source>
        <translation>写出去除容器后的有效载荷</translation>
    </message>
    <message>
        <source>Print the tree as JSON</source>
        <translation>以 JSON 格式输出树</translation>
    </message>
    <message>
        <source>Apply an edited export to the save</source>
        <translation>将编辑过的导出文件应用到存档</translation>
    </message>
</context>
<context>
    <name>FileFactsLabel</name>
    <message>
        <source>Unreal actor records</source>
        <translation>Unreal Actor 记录</translation>
    </message>
    <message>
        <source>Unreal properties</source>
        <translation>Unreal 属性</translation>
    </message>
    <message>
        <source>Satisfactory blueprint</source>
        <translation>Satisfactory 蓝图</translation>
    </message>
    <message>
        <source>Custom layout</source>
        <translation>自定义布局</translation>
    </message>
    <message>
        <source>Unknown format</source>
        <translation>未知格式</translation>
    </message>
    <message>
        <source>Engine %1</source>
        <translation>引擎 %1</translation>
    </message>
    <message>
        <source>%1 (%2 unpacked)</source>
        <translation>%1（解压后 %2）</translation>
    </message>
</context>
<context>
    <name>FolderDiff</name>
    <message>
        <source>only in the second folder</source>
        <translation>仅在第二个文件夹中</translation>
    </message>
    <message>
        <source>only in the first folder</source>
        <translation>仅在第一个文件夹中</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Add a Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>As similar objects have it</source>
        <translation>与相似对象相同</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>值(&amp;V)：</translation>
    </message>
    <message>
        <source>Zero or empty</source>
        <translation>零或空</translation>
    </message>
    <message>
        <source>The game reads it only if the name and type are its own.</source>
        <translation>名称和类型必须与游戏中的定义一致，游戏才会读取。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add to the Script</source>
        <translation>添加到脚本</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>赋值</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>种类(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>类(&amp;C)：</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Update what refers to it (%L1)</source>
        <translation>更新对它的 %L1 处引用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Its default</source>
        <translation>其默认值</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Options of every command:</source>
        <translation>所有命令通用的选项：</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>A path joins names, indexes and selectors with /, as in %1</source>
        <translation>路径由名称、索引和选择器以 / 连接而成，例如 %1</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 differences, problems or no match, 2 an error.</source>
        <translation>退出状态：0 表示完成，1 表示有差异、有问题或无匹配，2 表示出错。</translation>
    </message>
    <message>
        <source>List the commands, or describe one</source>
        <translation>列出命令，或说明某个命令</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>(absent)</source>
        <translation>（不存在）</translation>
    </message>
    <message>
        <source>Print one value across saves, in the order given</source>
        <translation>按给定顺序输出某个值在各存档中的取值</translation>
    </message>
</context>
<context>
    <name>MapScene</name>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Vanished</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Appeared</source>
        <translation>新出现</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>无类</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>其他类</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 千米</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
</context>
<context>
    <name>NodeActions</name>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Move to &amp;Outer…</source>
        <translation>移至 Outer(&amp;O)…</translation>
    </message>
    <message>
        <source>Pic&amp;k Target…</source>
        <translation>选择目标(&amp;K)…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>还原(&amp;V)</translation>
    </message>
    <message>
        <source>Copy Pat&amp;h</source>
        <translation>复制路径(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>前进(&amp;O)</translation>
    </message>
    <message>
        <source>Follow &amp;Link</source>
        <translation>跟随链接(&amp;L)</translation>
    </message>
    <message>
        <source>Other &amp;Tree</source>
        <translation>切换到另一棵树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Group by Class or Outer</source>
        <translation>按类或 Outer 分组(&amp;G)</translation>
    </message>
</context>
<context>
    <name>NodeText</name>
    <message>
        <source>Header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推测）</translation>
    </message>
    <message>
        <source>Savewright keeps this value right when it saves.</source>
        <translation>Savewright 保存时会自动更新此值。</translation>
    </message>
    <message>
        <source>Read-only: the layout of other bytes depends on it.</source>
        <translation>只读：其他字节的布局依赖于它。</translation>
    </message>
</context>
<context>
    <name>ObjectCommands</name>
    <message>
        <source>(not saved)</source>
        <translation>（未保存）</translation>
    </message>
    <message>
        <source>%1: no records of objects were found; --profile can say where they are</source>
        <translation>%1：未找到对象记录；可用 --profile 指明其位置</translation>
    </message>
    <message>
        <source>Show each saved object under its outer</source>
        <translation>按所属 Outer 显示每个已保存的对象</translation>
    </message>
    <message>
        <source>List what is wrong or undecoded in saves, or in folders of them</source>
        <translation>列出存档或存档文件夹中有误或未解码的内容</translation>
    </message>
</context>
<context>
    <name>ObjectPicker</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Outer</source>
        <translation>Outer</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Filter by name, class or outer</source>
        <translation>按名称、类或 Outer 筛选</translation>
    </message>
    <message>
        <source>No object matches. Try fewer words.</source>
        <translation>没有匹配的对象。请尝试减少关键词。</translation>
    </message>
</context>
<context>
    <name>ObjectTitle</name>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Print JSON, one object a line</source>
        <translation>输出 JSON，每行一个对象</translation>
    </message>
    <message>
        <source>Replace the save, and keep a backup of it</source>
        <translation>替换存档并保留其备份</translation>
    </message>
    <message>
        <source>Read the save by this C++ layout</source>
        <translation>按此 C++ 布局读取存档</translation>
    </message>
    <message>
        <source>Recognise object records by this profile</source>
        <translation>按此配置文件识别对象记录</translation>
    </message>
    <message>
        <source>Refuse a larger payload (default %1)</source>
        <translation>有效载荷的大小上限（默认 %1）</translation>
    </message>
    <message>
        <source>Decode no deeper (default %1)</source>
        <translation>解码深度上限（默认 %1）</translation>
    </message>
    <message>
        <source>Refuse more values (default %1)</source>
        <translation>值的数量上限（默认 %1）</translation>
    </message>
    <message>
        <source>Give up a layout after this many steps (default %1)</source>
        <translation>布局执行超过此步数即放弃（默认 %1）</translation>
    </message>
    <message>
        <source>Describe the command</source>
        <translation>显示命令说明</translation>
    </message>
    <message>
        <source>Set a parameter; A,B,C runs the scenario once for each</source>
        <translation>设置参数；A,B,C 表示对每个值各运行一次场景脚本</translation>
    </message>
    <message>
        <source>Write the result to this file</source>
        <translation>将结果写入此文件</translation>
    </message>
    <message>
        <source>Write even what the game would reject</source>
        <translation>即使游戏会拒绝也写入</translation>
    </message>
    <message>
        <source>Take types from a project, a .usmap, a schema file or a folder of saves</source>
        <translation>从项目、.usmap、模式文件或存档文件夹获取类型</translation>
    </message>
    <message>
        <source>Read Oodle data with this library, or the one in this engine</source>
        <translation>使用此库或此引擎中的库读取 Oodle 数据</translation>
    </message>
</context>
<context>
    <name>Plural</name>
    <message numerus="yes">
        <source>%Ln rows copied</source>
        <translation>
            <numerusform>已复制 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes</source>
        <translation>
            <numerusform>%Ln 处更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references would lead nowhere without %1.</source>
        <translation>
            <numerusform>没有 %1，将有 %Ln 个引用失效。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln bytes are decoded.</source>
        <translation>
            <numerusform>全部 %Ln 字节均已解码。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 bytes are decoded.</source>
        <translation>
            <numerusform>%L1 字节中已解码 %Ln 字节。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects selected</source>
        <translation>
            <numerusform>已选择 %Ln 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation>
            <numerusform>移动 %Ln 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 conflicts are left</source>
        <translation>
            <numerusform>%L1 个冲突中还剩 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln references to %1</source>
        <translation>
            <numerusform>%Ln 个指向 %1 的引用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more warnings</source>
        <translation>
            <numerusform>另有 %Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits; the first %L1 are listed</source>
        <translation>
            <numerusform>%Ln 个结果；列出前 %L1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation>
            <numerusform>已选择 %Ln 个单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln rows</source>
        <translation>
            <numerusform>%Ln 行中的 %L1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused. %Ln saves are kept, in %1 of at most %2.</source>
        <translation>
            <numerusform>已暂停。保留了 %Ln 个存档，占用 %1，上限 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watching. %Ln saves are kept, in %1 of at most %2.</source>
        <translation>
            <numerusform>正在监视。保留了 %Ln 个存档，占用 %1，上限 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changes</source>
        <translation>
            <numerusform>%n 处更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more fields</source>
        <translation>
            <numerusform>另有 %n 个字段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n places</source>
        <translation>
            <numerusform>%n 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells were skipped, because their rows lack the struct or element that holds them</source>
        <translation>
            <numerusform>已跳过 %n 个单元格，因为其所在行缺少容纳它们的结构体或元素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells were skipped, because they are absent or hold no number</source>
        <translation>
            <numerusform>已跳过 %n 个单元格，因为它们不存在或不是数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bytes</source>
        <translation>
            <numerusform>%Ln 字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln elements</source>
        <translation>
            <numerusform>%Ln 个元素</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems found. The save is checked again after each edit.</source>
        <translation>未发现问题。每次编辑后都会重新检查存档。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Edits Unreal and Torque game saves. For scripts, use savewright-cli.</source>
        <translation>编辑 Unreal 和 Torque 游戏存档。在脚本中请使用 savewright-cli。</translation>
    </message>
    <message>
        <source>A save to open.</source>
        <translation>要打开的存档。</translation>
    </message>
    <message>
        <source>--diff needs two files.</source>
        <translation>--diff 需要两个文件。</translation>
    </message>
    <message>
        <source>Compare the two files or folders that are given.</source>
        <translation>比较给定的两个文件或文件夹。</translation>
    </message>
</context>
<context>
    <name>ProjectCommands</name>
    <message>
        <source>Write all that is known of a project as one schema file</source>
        <translation>将项目的全部已知信息写成一个模式文件</translation>
    </message>
    <message>
        <source>Write it here, not to stdout</source>
        <translation>写入此处，而非标准输出</translation>
    </message>
</context>
<context>
    <name>PropertyRemarks</name>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
</context>
<context>
    <name>ReadCommands</name>
    <message>
        <source>Format:</source>
        <translation>格式：</translation>
    </message>
    <message>
        <source>Containers:</source>
        <translation>容器：</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Engine:</source>
        <translation>引擎：</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>类：</translation>
    </message>
    <message>
        <source>File bytes:</source>
        <translation>文件字节数：</translation>
    </message>
    <message>
        <source>Payload bytes:</source>
        <translation>有效载荷字节数：</translation>
    </message>
    <message>
        <source>Opaque bytes:</source>
        <translation>未解码字节数：</translation>
    </message>
    <message>
        <source>Nodes:</source>
        <translation>节点数：</translation>
    </message>
    <message>
        <source>Damaged:</source>
        <translation>已损坏：</translation>
    </message>
    <message>
        <source>Not decoded:</source>
        <translation>未解码：</translation>
    </message>
    <message>
        <source>Caution:</source>
        <translation>注意：</translation>
    </message>
    <message>
        <source>(bytes: %1)</source>
        <translation>（%1 字节）</translation>
    </message>
    <message>
        <source>Show the format, containers, engine, class and sizes</source>
        <translation>显示格式、容器、引擎、类和大小</translation>
    </message>
    <message>
        <source>Show the tree, or a part of it</source>
        <translation>显示整棵树或其中一部分</translation>
    </message>
    <message>
        <source>Print a value; for several matches, one a line</source>
        <translation>输出值；有多个匹配项时每行一个</translation>
    </message>
    <message>
        <source>For Git: print why a save is unreadable, and exit 0</source>
        <translation>供 Git 使用：输出存档无法读取的原因，并以 0 退出</translation>
    </message>
    <message>
        <source>Unread bytes:</source>
        <translation>未读懂字节：</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Also what is absent, with the project&apos;s default</source>
        <translation>同时显示不存在的项及其项目默认值</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Savewright closed with unsaved edits to %1, last made at %2.</source>
        <translation>Savewright 关闭时，%1 有未保存的编辑，最后编辑于 %2。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered: %1</source>
        <translation>无法恢复未保存的编辑：%1</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>正在恢复 %1</translation>
    </message>
    <message>
        <source>%1 is open with other edits. Save or close it, then recover.</source>
        <translation>%1 已打开且有其他编辑。请先保存或关闭，然后再恢复。</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>恢复编辑</translation>
    </message>
</context>
<context>
    <name>ReferencesPanel</name>
    <message>
        <source>References</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Select an object, and choose Go &gt; Find References.</source>
        <translation>选择一个对象，然后选择“转到 &gt; 查找引用”。</translation>
    </message>
    <message>
        <source>Nothing in this save refers to %1.</source>
        <translation>此存档中没有对 %1 的引用。</translation>
    </message>
    <message>
        <source>Find &amp;References</source>
        <translation>查找引用(&amp;R)</translation>
    </message>
</context>
<context>
    <name>RowCommands</name>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Title Each %1 By</source>
        <translation>每个 %1 的标题依据</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Filter the Tree</source>
        <translation>筛选树</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>重置为默认值</translation>
    </message>
</context>
<context>
    <name>SavesSection</name>
    <message>
        <source>Add Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a Folder of Saves, or a Project</source>
        <translation>添加存档文件夹或项目</translation>
    </message>
    <message>
        <source>Forget Folder</source>
        <translation>不再列出文件夹</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Keep each save that the game writes to this folder, as a timeline</source>
        <translation>保留游戏写入此文件夹的每个存档，形成时间线</translation>
    </message>
</context>
<context>
    <name>ScenarioActions</name>
    <message>
        <source>&amp;Apply Scenario…</source>
        <translation>应用场景脚本(&amp;A)…</translation>
    </message>
    <message>
        <source>Save &amp;Edits as Scenario…</source>
        <translation>将编辑另存为场景脚本(&amp;E)…</translation>
    </message>
    <message>
        <source>Save Edits as Scenario</source>
        <translation>将编辑另存为场景脚本</translation>
    </message>
    <message>
        <source>That file is an open save. Choose another name.</source>
        <translation>该文件是已打开的存档。请选择其他名称。</translation>
    </message>
    <message>
        <source>Writing the scenario</source>
        <translation>正在写入场景脚本</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The scenario leaves out some edits, and names them in comments. The first: %1</source>
        <translation>场景脚本略去了部分编辑，并已在注释中列出。第一项：%1</translation>
    </message>
</context>
<context>
    <name>ScenarioCheck</name>
    <message>
        <source>Saves passed: %1, failed: %2, unreadable: %3</source>
        <translation>存档通过：%1，未通过：%2，无法读取：%3</translation>
    </message>
    <message>
        <source>Test this scenario&apos;s expectations instead</source>
        <translation>改为检验此场景脚本的预期条件</translation>
    </message>
    <message>
        <source>With --scenario, write a JUnit report</source>
        <translation>与 --scenario 一起使用，写入 JUnit 报告</translation>
    </message>
</context>
<context>
    <name>Scrub</name>
    <message>
        <source>All of the save could be looked into.</source>
        <translation>存档的全部内容均已检查。</translation>
    </message>
    <message>
        <source>%L1 bytes (%2) are not decoded, and could be searched only for plain copies.</source>
        <translation>有 %L1 字节（%2）未解码，只能在其中查找原样的副本。</translation>
    </message>
    <message>
        <source>Of those, %L1 are pictures, compressed or scrambled, and could not be looked into.</source>
        <translation>其中 %L1 字节是图片、压缩或混淆的数据，无法检查。</translation>
    </message>
</context>
<context>
    <name>ScrubCommand</name>
    <message>
        <source>Nothing was written. --force writes it anyway.</source>
        <translation>未写入任何内容。--force 可强制写入。</translation>
    </message>
    <message>
        <source>Replace private data, so that the save can go into a public ticket</source>
        <translation>替换隐私数据，以便将存档附到公开工单</translation>
    </message>
    <message>
        <source>Also replace this text, and any that follow it</source>
        <translation>同时替换此文本及其后的各个文本</translation>
    </message>
    <message>
        <source>Also replace what looks like a player&apos;s name</source>
        <translation>同时替换看起来像玩家名称的内容</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Print the paths whose name or value contains TEXT</source>
        <translation>输出名称或值包含 TEXT 的路径</translation>
    </message>
    <message>
        <source>TEXT is a Perl-style regular expression</source>
        <translation>TEXT 为 Perl 风格的正则表达式</translation>
    </message>
    <message>
        <source>Tell upper case from lower</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Where to look, with commas: names, values, types, classes</source>
        <translation>查找范围，以半角逗号分隔：names, values, types, classes</translation>
    </message>
</context>
<context>
    <name>Secret</name>
    <message>
        <source>Your text</source>
        <translation>你指定的文本</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>玩家名称</translation>
    </message>
    <message>
        <source>Account id</source>
        <translation>账号 ID</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>电子邮件地址</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>用户主目录</translation>
    </message>
</context>
<context>
    <name>ShortValue</name>
    <message>
        <source>%1, not decoded</source>
        <translation>%1，未解码</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>SlotCommands</name>
    <message>
        <source>The player&apos;s own save is put aside; slot restore brings it back.</source>
        <translation>玩家自己的存档已暂存；slot restore 可将其恢复。</translation>
    </message>
    <message>
        <source>(the player&apos;s own)</source>
        <translation>（玩家自己的）</translation>
    </message>
    <message>
        <source>%1: there are no backups</source>
        <translation>%1：没有备份</translation>
    </message>
    <message>
        <source>Put a test save in a game&apos;s slot, or bring the player&apos;s own back</source>
        <translation>将测试存档放入游戏的存档位，或恢复玩家自己的存档</translation>
    </message>
    <message>
        <source>List the backups of a save, newest first</source>
        <translation>列出存档的备份，最新的在前</translation>
    </message>
    <message>
        <source>Put backup N back; 1 is the newest</source>
        <translation>恢复第 N 个备份；1 为最新</translation>
    </message>
</context>
<context>
    <name>Slots</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Saves on this computer</source>
        <translation>本机上的存档</translation>
    </message>
    <message>
        <source>Put in a &amp;Game&apos;s Slot…</source>
        <translation>放入游戏存档槽(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>TableCommands</name>
    <message>
        <source>Print an array of records, or the objects of a class, as CSV</source>
        <translation>以 CSV 格式输出记录数组或某个类的对象</translation>
    </message>
    <message>
        <source>A row for each object of this class</source>
        <translation>此类的每个对象各占一行</translation>
    </message>
    <message>
        <source>Print only this column; may be repeated</source>
        <translation>仅输出此列；可多次指定</translation>
    </message>
    <message>
        <source>Only rows that contain this text, or pass a test such as &apos;Health&lt;50&apos;</source>
        <translation>仅输出包含此文本或满足条件（如 &apos;Health&lt;50&apos;）的行</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Sort from the largest down</source>
        <translation>从大到小排序</translation>
    </message>
</context>
<context>
    <name>UndoSteps</name>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
</context>
<context>
    <name>Unread</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>UnreadButton</name>
    <message>
        <source>%1 unread</source>
        <translation>%1 未读懂</translation>
    </message>
    <message>
        <source>%1 of this save is kept as it is, but not understood. Click to list the large parts.</source>
        <translation>此存档中有 %1 原样保留但未被理解。单击可列出较大的部分。</translation>
    </message>
</context>
<context>
    <name>WatchCommand</name>
    <message>
        <source>Watching %1. Ctrl+C stops.</source>
        <translation>正在监视 %1。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>another kind of save</source>
        <translation>另一类存档</translation>
    </message>
    <message>
        <source>Keep each version of the saves that a game writes</source>
        <translation>保留游戏写入的每个存档版本</translation>
    </message>
    <message>
        <source>Test each version by this scenario&apos;s expectations</source>
        <translation>用此场景脚本的预期检验每个版本</translation>
    </message>
    <message>
        <source>Stop after this time</source>
        <translation>经过此时间后停止</translation>
    </message>
    <message>
        <source>Keep and test what is there now, and stop</source>
        <translation>保留并检验现有内容后停止</translation>
    </message>
    <message>
        <source>Stop at the first version that fails or is damaged</source>
        <translation>遇到第一个失败或损坏的版本时停止</translation>
    </message>
    <message>
        <source>Drop the oldest versions beyond this size</source>
        <translation>超过此大小时丢弃最旧的版本</translation>
    </message>
</context>
<context>
    <name>sw::BackupsPanel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>替换时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No backups yet.
Each time you save, what you replace is kept here.</source>
        <translation>尚无备份。
每次保存时，被替换的内容都会保留在这里。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Put this backup in the file&apos;s place. What is there now is backed up.</source>
        <translation>用此备份替换文件。文件的现有内容会先备份。</translation>
    </message>
    <message>
        <source>Compare this backup with the file, or two backups with each other</source>
        <translation>将此备份与文件比较，或比较两个备份</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>All backups take %1 of %2; the oldest go first.</source>
        <translation>所有备份共占用 %1，上限 %2；最旧的最先删除。</translation>
    </message>
    <message>
        <source>Your own save</source>
        <translation>你自己的存档</translation>
    </message>
</context>
<context>
    <name>sw::BannerStack</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>sw::ByteComparison</name>
    <message>
        <source>Bytes of %1</source>
        <translation>%1 的字节</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The bytes that differ</source>
        <translation>不同的字节</translation>
    </message>
    <message>
        <source>A dashed line stands for equal bytes that are left out.</source>
        <translation>虚线表示省略的相同字节。</translation>
    </message>
</context>
<context>
    <name>sw::ChoicePopup</name>
    <message>
        <source>Choices</source>
        <translation>可选值</translation>
    </message>
</context>
<context>
    <name>sw::ColumnChooser</name>
    <message>
        <source>Choose Columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>查找列</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
</context>
<context>
    <name>sw::Comparison</name>
    <message>
        <source>Copy change to %1</source>
        <translation>将更改复制到 %1</translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation>忽略 %1</translation>
    </message>
    <message>
        <source>Pai&amp;r With</source>
        <translation>配对到(&amp;R)</translation>
    </message>
    <message>
        <source>For any other, select both rows</source>
        <translation>如需与其他对象配对，请同时选中两行</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Pa&amp;rt These Objects</source>
        <translation>拆开这两个对象(&amp;R)</translation>
    </message>
    <message>
        <source>Pai&amp;r These Objects</source>
        <translation>配对这两个对象(&amp;R)</translation>
    </message>
</context>
<context>
    <name>sw::Comparisons</name>
    <message>
        <source>%1 on disk</source>
        <translation>磁盘上的 %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Compare Saves</source>
        <translation>比较存档</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Before:</source>
        <translation>更改前(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;After:</source>
        <translation>更改后(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>Compare with File on &amp;Disk</source>
        <translation>与磁盘上的文件比较(&amp;D)</translation>
    </message>
    <message>
        <source>Compare Folders</source>
        <translation>比较文件夹</translation>
    </message>
    <message>
        <source>Compare &amp;Folders…</source>
        <translation>比较文件夹(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>sw::ConflictModel</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
</context>
<context>
    <name>sw::DetailsDelegate</name>
    <message>
        <source>Pick another target</source>
        <translation>选择其他目标</translation>
    </message>
    <message>
        <source>Add to this</source>
        <translation>向此项添加</translation>
    </message>
    <message>
        <source>Add this property to the save</source>
        <translation>将此属性添加到存档</translation>
    </message>
    <message>
        <source>Revert to the saved value</source>
        <translation>还原为已保存的值</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
</context>
<context>
    <name>sw::DetailsView</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>sw::DiffExport</name>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;HTML Page…</source>
        <translation>HTML 网页(&amp;H)…</translation>
    </message>
    <message>
        <source>HTML pages (*.html)</source>
        <translation>HTML 网页 (*.html)</translation>
    </message>
    <message>
        <source>&amp;Text…</source>
        <translation>文本(&amp;T)…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl *.json)</source>
        <translation>JSON Lines 文件 (*.jsonl *.json)</translation>
    </message>
    <message>
        <source>&amp;Scenario from Left to Right…</source>
        <translation>从左到右的场景脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>Scenarios (*.scenario)</source>
        <translation>场景脚本 (*.scenario)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
    <message>
        <source>Export Differences</source>
        <translation>导出差异</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The scenario lists in comments the differences that it cannot make. The first: %1</source>
        <translation>场景脚本无法实现的差异已在注释中列出。第一项：%1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 changes</source>
        <translation>%L2 处更改中的 %L1 处</translation>
    </message>
    <message>
        <source>Copy as Markdown for a Tic&amp;ket</source>
        <translation>复制为工单用的 Markdown(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Markdown…</source>
        <translation>&amp;Markdown…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>There is no change to copy</source>
        <translation>没有可复制的更改</translation>
    </message>
    <message>
        <source>Changes copied: %L1</source>
        <translation>已复制的更改：%L1</translation>
    </message>
</context>
<context>
    <name>sw::DiffModel</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>sw::DiffView</name>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Path of the current row</source>
        <translation>当前行的路径</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Previous Change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>Copy to Left</source>
        <translation>复制到左侧</translation>
    </message>
    <message>
        <source>Copy to Right</source>
        <translation>复制到右侧</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>左右互换</translation>
    </message>
    <message>
        <source>Noise…</source>
        <translation>噪声…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Noise (%1)</source>
        <translation>噪声（%1）</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>无差异。</translation>
    </message>
    <message>
        <source>No differences, apart from any noise.</source>
        <translation>除噪声外无差异。</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>Change %L1 of %L2</source>
        <translation>第 %L1 处更改，共 %L2 处</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Show in the &amp;Left Save</source>
        <translation>在左侧存档中显示(&amp;L)</translation>
    </message>
    <message>
        <source>Show in the &amp;Right Save</source>
        <translation>在右侧存档中显示(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Expand Differences</source>
        <translation>展开差异(&amp;E)</translation>
    </message>
    <message>
        <source>Summarizing</source>
        <translation>正在生成摘要</translation>
    </message>
    <message>
        <source>E&amp;xport Selection</source>
        <translation>导出所选内容(&amp;X)</translation>
    </message>
    <message>
        <source>F7 goes to the next change. Right-click a row to ignore it, or to see only that.</source>
        <translation>按 F7 跳到下一处更改。右键单击某行可将其忽略或只看该项。</translation>
    </message>
    <message>
        <source>Compare &amp;Bytes…</source>
        <translation>比较字节(&amp;B)…</translation>
    </message>
    <message>
        <source>Search the Changes</source>
        <translation>搜索更改</translation>
    </message>
    <message>
        <source>Show All Changes</source>
        <translation>显示所有更改</translation>
    </message>
    <message>
        <source>&amp;Copy Change</source>
        <translation>复制更改(&amp;C)</translation>
    </message>
    <message>
        <source>No change passes the filters above.</source>
        <translation>没有符合上方筛选条件的更改。</translation>
    </message>
    <message>
        <source>Collapse &amp;All</source>
        <translation>全部折叠(&amp;A)</translation>
    </message>
</context>
<context>
    <name>sw::DiskWatcher</name>
    <message>
        <source>Another program has changed %1.</source>
        <translation>另一程序已更改 %1。</translation>
    </message>
    <message>
        <source>Reload and Replay My Edits</source>
        <translation>重新加载并重放我的编辑</translation>
    </message>
    <message>
        <source>Reload Without Them</source>
        <translation>重新加载并放弃编辑</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Your edits do not fit the new file, so nothing was reloaded: %1</source>
        <translation>你的编辑不适用于新文件，因此未重新加载：%1</translation>
    </message>
    <message>
        <source>Replay Edits</source>
        <translation>重放编辑</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
</context>
<context>
    <name>sw::DocumentPage</name>
    <message>
        <source>Group the objects</source>
        <translation>对象分组</translation>
    </message>
    <message>
        <source>By outer</source>
        <translation>按 Outer</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Select a saved object on the left to see its properties.</source>
        <translation>在左侧选择已保存的对象以查看其属性。</translation>
    </message>
    <message>
        <source>No common properties to show. Select objects of one class to edit them together.</source>
        <translation>没有可显示的共同属性。选择同一类的对象可一并编辑。</translation>
    </message>
    <message>
        <source>Nothing here matches the filter.</source>
        <translation>此处没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Nothing is stored here. Edit &gt; Add puts something in.</source>
        <translation>此处没有内容。可通过“编辑 &gt; 添加”来添加。</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Filter objects</source>
        <translation>筛选对象</translation>
    </message>
    <message>
        <source>Filter properties</source>
        <translation>筛选属性</translation>
    </message>
    <message>
        <source>Only modified</source>
        <translation>仅已修改</translation>
    </message>
    <message>
        <source>Hide the properties that have their default values</source>
        <translation>隐藏取默认值的属性</translation>
    </message>
</context>
<context>
    <name>sw::FilterToggles</name>
    <message>
        <source>Only Differences</source>
        <translation>仅显示差异</translation>
    </message>
    <message>
        <source>Show or hide the changes of this kind</source>
        <translation>显示或隐藏此类更改</translation>
    </message>
</context>
<context>
    <name>sw::FolderDiffView</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Ignore…</source>
        <translation>忽略…</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Comparing %1 of %2…</source>
        <translation>正在比较第 %1 个，共 %2 个…</translation>
    </message>
    <message>
        <source>Changed: %1   Equal: %2   In one folder only: %3   Unreadable: %4</source>
        <translation>已更改：%1   相同：%2   仅在一个文件夹中：%3   无法读取：%4</translation>
    </message>
</context>
<context>
    <name>sw::GoToDialog</name>
    <message>
        <source>For example: SavedActors/[ActorName=Boss]/ActorData/Health</source>
        <translation>例如：SavedActors/[ActorName=Boss]/ActorData/Health</translation>
    </message>
    <message>
        <source>Go to Path</source>
        <translation>转到路径</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Matches for %1</source>
        <translation>%1 的匹配项</translation>
    </message>
    <message>
        <source>Go to &amp;Path…</source>
        <translation>转到路径(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>sw::HexPanel</name>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>转到偏移(&amp;O)…</translation>
    </message>
    <message>
        <source>Show Bytes</source>
        <translation>显示字节</translation>
    </message>
    <message>
        <source>Only undecoded bytes can be overwritten here. Edit this value in the tree.</source>
        <translation>此处只能覆盖未解码的字节。请在树中编辑此值。</translation>
    </message>
    <message>
        <source>Go to offset</source>
        <translation>转到偏移</translation>
    </message>
    <message>
        <source>0x1f40 or 8000; +16 or -16 from the cursor</source>
        <translation>0x1f40 或 8000；+16 或 -16 表示相对于光标</translation>
    </message>
    <message>
        <source>Values at the cursor</source>
        <translation>光标处的值</translation>
    </message>
    <message>
        <source>At the Cursor</source>
        <translation>光标处</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Open a save to see its bytes.</source>
        <translation>打开存档以查看其字节。</translation>
    </message>
    <message>
        <source>Expected an offset from 0 to %1.</source>
        <translation>偏移应在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>Overwrite Bytes</source>
        <translation>覆盖字节</translation>
    </message>
    <message>
        <source>Nothing was copied. Select at most %1.</source>
        <translation>未复制任何内容。最多可选择 %1。</translation>
    </message>
    <message>
        <source>Offset %1 (%L2) of %3. Type to overwrite.</source>
        <translation>偏移 %1（%L2），共 %3。输入即可覆盖。</translation>
    </message>
    <message>
        <source>Offset %1 (%L2) of %3.</source>
        <translation>偏移 %1（%L2），共 %3。</translation>
    </message>
    <message>
        <source>Inside %1: %2</source>
        <translation>在 %1 内：%2</translation>
    </message>
</context>
<context>
    <name>sw::HexView</name>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
</context>
<context>
    <name>sw::HistoryPlot</name>
    <message>
        <source>Plot of the value&apos;s history</source>
        <translation>值的历史曲线图</translation>
    </message>
</context>
<context>
    <name>sw::HitModel</name>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>替换后</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>相邻值</translation>
    </message>
</context>
<context>
    <name>sw::HitView</name>
    <message>
        <source>Hits</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>sw::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
</context>
<context>
    <name>sw::JobStatus</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>sw::JournalKeeper</name>
    <message>
        <source>Your unsaved edits would not survive a crash: %1</source>
        <translation>如果程序崩溃，未保存的编辑将会丢失：%1</translation>
    </message>
</context>
<context>
    <name>sw::LayoutDraft</name>
    <message>
        <source>The layout could not be remembered: %1</source>
        <translation>无法记住布局：%1</translation>
    </message>
</context>
<context>
    <name>sw::LayoutEdit</name>
    <message>
        <source>Layout source</source>
        <translation>布局源代码</translation>
    </message>
</context>
<context>
    <name>sw::LayoutPanel</name>
    <message>
        <source>Forget Layouts</source>
        <translation>清除布局记录</translation>
    </message>
    <message>
        <source>Forget which layout belongs to which save? Layouts that you typed but never saved to a file are lost.</source>
        <translation>要清除布局与存档的对应关系吗？已输入但从未保存到文件的布局将会丢失。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Read with a &amp;Layout…</source>
        <translation>按布局读取(&amp;L)…</translation>
    </message>
    <message>
        <source>Forget Layouts…</source>
        <translation>清除布局记录…</translation>
    </message>
    <message>
        <source>C++ layouts (*.h *.hpp *.cpp *.layout);;All files (*)</source>
        <translation>C++ 布局 (*.h *.hpp *.cpp *.layout);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>显示位置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Paste the game&apos;s C++ here, or type what you see in the bytes:

struct FSave {
    int32 Gold;
    FString Name;
    TArray&lt;FVector&gt; Places;
};</source>
        <translation>在此粘贴游戏的 C++ 代码，或根据字节内容自行编写：

struct FSave {
    int32 Gold;
    FString Name;
    TArray&lt;FVector&gt; Places;
};</translation>
    </message>
    <message>
        <source>Share of the bytes that is decoded</source>
        <translation>已解码字节的比例</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Open Layout</source>
        <translation>打开布局</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>保存布局</translation>
    </message>
    <message>
        <source>Open a save to give it a layout.</source>
        <translation>打开存档以为其指定布局。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Applying this layout keeps your edits, but they can no longer be undone.</source>
        <translation>应用此布局会保留你的编辑，但这些编辑将无法再撤销。</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（已更改）</translation>
    </message>
</context>
<context>
    <name>sw::MainWindow</name>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open Saves</source>
        <translation>打开存档</translation>
    </message>
    <message>
        <source>The profile file is not used: %1</source>
        <translation>未使用配置文件：%1</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Read %1 again and lose your edits?</source>
        <translation>要重新读取 %1 并放弃你的编辑吗？</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Unsaved Edits</source>
        <translation>未保存的编辑</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>要保存对 %1 的编辑吗？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Restart Savewright to see all of it in this language.</source>
        <translation>重启 Savewright 后，整个界面才会以此语言显示。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>从磁盘重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>主题(&amp;E)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>语言(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;About Savewright</source>
        <translation>关于 Savewright(&amp;A)</translation>
    </message>
    <message>
        <source>About Savewright</source>
        <translation>关于 Savewright</translation>
    </message>
    <message>
        <source>Savewright %1 edits Unreal and Torque game saves.

It is free software under the MIT licence, built with Qt %2.</source>
        <translation>Savewright %1 用于编辑 Unreal 和 Torque 游戏存档。

本软件是采用 MIT 许可证的自由软件，使用 Qt %2 构建。</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>sw::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Arrow keys pan, plus and minus zoom, Page Up and Page Down select, and Shift with an arrow key moves the selection.</source>
        <translation>方向键平移，加号和减号缩放，Page Up 和 Page Down 选择，Shift 加方向键移动所选项。</translation>
    </message>
</context>
<context>
    <name>sw::MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Show &amp;Only These</source>
        <translation>仅显示这些(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Select These</source>
        <translation>选择这些(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
</context>
<context>
    <name>sw::MapPanel</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Show Everything (Home)</source>
        <translation>显示全部 (Home)</translation>
    </message>
    <message>
        <source>Show the Selection (F)</source>
        <translation>显示所选项 (F)</translation>
    </message>
    <message>
        <source>Zoom In (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Zoom Out (-)</source>
        <translation>缩小 (-)</translation>
    </message>
    <message>
        <source>Nothing here has a location.
Open a save with actors, transforms or positions.</source>
        <translation>此处没有带位置的内容。
请打开含有 Actor、变换或位置的存档。</translation>
    </message>
    <message>
        <source>Open a save to see its world from above.</source>
        <translation>打开存档以俯瞰其世界。</translation>
    </message>
    <message>
        <source>A line leads from where a thing was.</source>
        <translation>连线的起点是对象原先的位置。</translation>
    </message>
    <message>
        <source>Drag to move; Shift+drag selects several.</source>
        <translation>拖动可移动；Shift+拖动可多选。</translation>
    </message>
    <message>
        <source>Move Selection &amp;Next to %1</source>
        <translation>将所选项移到 %1 旁边(&amp;N)</translation>
    </message>
    <message>
        <source>Move Selection &amp;Here</source>
        <translation>将所选项移到此处(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translation>显示全部(&amp;E)</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
</context>
<context>
    <name>sw::MergeView</name>
    <message>
        <source>Merge Saves</source>
        <translation>合并存档</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Common &amp;base:</source>
        <translation>共同基准(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Ours:</source>
        <translation>我方(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Theirs:</source>
        <translation>对方(&amp;T)：</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>Merge into %1</source>
        <translation>合并到 %1</translation>
    </message>
    <message>
        <source>Ours (%1): %2
Theirs (%3): %4</source>
        <translation>我方（%1）：%2
对方（%3）：%4</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>No conflicts. Review the result, or save it.</source>
        <translation>没有冲突。可以查看或保存结果。</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>保留我方</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方</translation>
    </message>
    <message>
        <source>Ours for the Rest</source>
        <translation>其余保留我方</translation>
    </message>
    <message>
        <source>Theirs for the Rest</source>
        <translation>其余采用对方</translation>
    </message>
    <message>
        <source>Review Result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Save Result As…</source>
        <translation>结果另存为…</translation>
    </message>
    <message>
        <source>Nothing is left to settle.</source>
        <translation>没有待解决的冲突。</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>合并结果</translation>
    </message>
    <message>
        <source>The result has errors that neither side has:
%1</source>
        <translation>结果含有双方都没有的错误：
%1</translation>
    </message>
    <message>
        <source>Save Anyway…</source>
        <translation>仍然保存…</translation>
    </message>
    <message>
        <source>Save Merged Result</source>
        <translation>保存合并结果</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Close Merge</source>
        <translation>关闭合并</translation>
    </message>
    <message>
        <source>The result is not saved. Discard your choices?</source>
        <translation>结果尚未保存。要放弃所做的选择吗？</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>保留两者</translation>
    </message>
    <message>
        <source>Keep ours, and add their element or object at the end of its list</source>
        <translation>保留我方，并将对方的元素或对象添加到列表末尾</translation>
    </message>
    <message>
        <source>Noise…</source>
        <translation>噪声…</translation>
    </message>
</context>
<context>
    <name>sw::NodeCommands</name>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove and &amp;Clear Them</source>
        <translation>移除并清除引用(&amp;C)</translation>
    </message>
    <message>
        <source>Remove and &amp;Keep Them</source>
        <translation>移除并保留引用(&amp;K)</translation>
    </message>
    <message>
        <source>Looking for references</source>
        <translation>正在查找引用</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Move to Another Outer</source>
        <translation>移至其他 Outer</translation>
    </message>
    <message>
        <source>&amp;No Outer</source>
        <translation>无 Outer(&amp;N)</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原 %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Pick a Target</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
</context>
<context>
    <name>sw::NoiseDialog</name>
    <message>
        <source>Noise rules (*.swnoise);;All files (*)</source>
        <translation>噪声规则 (*.swnoise);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Ignore elements that only &amp;moved</source>
        <translation>忽略仅移动了位置的元素(&amp;M)</translation>
    </message>
    <message>
        <source>Noise Rules</source>
        <translation>噪声规则</translation>
    </message>
    <message>
        <source>Floats this close are equal, such as 0.001</source>
        <translation>差值在此范围内的浮点数视为相等，例如 0.001</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>加载(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Tolerance:</source>
        <translation>容差(&amp;T)：</translation>
    </message>
    <message>
        <source>Start new comparisons with a saved file</source>
        <translation>新的比较默认使用已保存的规则文件</translation>
    </message>
    <message>
        <source>Start new comparisons with %1</source>
        <translation>新的比较默认使用 %1</translation>
    </message>
    <message>
        <source>Load Noise Rules</source>
        <translation>加载噪声规则</translation>
    </message>
    <message>
        <source>Save Noise Rules</source>
        <translation>保存噪声规则</translation>
    </message>
    <message>
        <source>One rule a line, such as: ignore **/Timestamp
A line that starts with # is a comment.</source>
        <translation>每行一条规则，例如：ignore **/Timestamp
以 # 开头的行是注释。</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>Noise: %1</source>
        <translation>噪声：%1</translation>
    </message>
    <message>
        <source>Noise: %1 (and %2 more rules match nothing)</source>
        <translation>噪声：%1（另有 %2 条规则没有匹配项）</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>编辑规则</translation>
    </message>
</context>
<context>
    <name>sw::OutlineModel</name>
    <message>
        <source>Other statements</source>
        <translation>其他语句</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>（无类）</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>语句</translation>
    </message>
</context>
<context>
    <name>sw::OutlineView</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>sw::OverviewStrip</name>
    <message>
        <source>Overview of the differences</source>
        <translation>差异概览</translation>
    </message>
    <message>
        <source>Where the differences are. Click to go there.</source>
        <translation>差异所在的位置。单击即可转到。</translation>
    </message>
</context>
<context>
    <name>sw::PathBar</name>
    <message>
        <source>Path of the selection</source>
        <translation>所选项的路径</translation>
    </message>
    <message>
        <source>The selected row&apos;s path shows here. Paste a path to go to it.</source>
        <translation>此处显示所选行的路径。粘贴路径即可转到。</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>复制路径</translation>
    </message>
</context>
<context>
    <name>sw::PicturePanel</name>
    <message>
        <source>This save holds no PNG or JPEG image.</source>
        <translation>此存档不含 PNG 或 JPEG 图像。</translation>
    </message>
    <message>
        <source>%1 is damaged, or too large to show.</source>
        <translation>%1 已损坏或过大，无法显示。</translation>
    </message>
    <message>
        <source>Open a save, or turn to its tab.</source>
        <translation>请打开存档，或切换到其标签页。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>sw::PinsPanel</name>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>not in this save</source>
        <translation>不在此存档中</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Right-click a property and choose Pin to keep it here, for every save of this kind.</source>
        <translation>右键单击属性并选择“固定”，即可将其保留在此处，对所有同类存档均有效。</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Pi&amp;n or Unpin</source>
        <translation>固定或取消固定(&amp;N)</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
</context>
<context>
    <name>sw::PlaceModel</name>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>sw::PlacePanel</name>
    <message>
        <source>Open a save, or turn to its tab.</source>
        <translation>请打开存档，或切换到其标签页。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
</context>
<context>
    <name>sw::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>These apply to the files that you open from now on.</source>
        <translation>这些设置适用于此后打开的文件。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>A file that needs more than this is refused, so that a broken one cannot use up your memory or time.</source>
        <translation>超出这些限制的文件将被拒绝，以免损坏的文件耗尽内存或时间。</translation>
    </message>
    <message>
        <source>Unpacked &amp;size, in MiB:</source>
        <translation>解压后大小，单位 MiB(&amp;S)：</translation>
    </message>
    <message>
        <source>Nesting &amp;depth:</source>
        <translation>嵌套深度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Values, in millions:</source>
        <translation>值的数量，单位百万(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Layout steps, in millions:</source>
        <translation>布局步数，单位百万(&amp;L)：</translation>
    </message>
    <message>
        <source>Profile file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>None: records are recognised by their shape</source>
        <translation>无：按结构识别记录</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Profile File</source>
        <translation>选择配置文件</translation>
    </message>
    <message>
        <source>Says which fields of a game&apos;s records hold an object&apos;s name, class and outer.</source>
        <translation>指明游戏记录中哪些字段存放对象的名称、类和 Outer。</translation>
    </message>
    <message>
        <source>Oodle library</source>
        <translation>Oodle 库</translation>
    </message>
    <message>
        <source>Reads saves that are compressed with Oodle. It is the oo2core file in Engine/Binaries/DotNET/AutomationTool of your Unreal Engine 5.</source>
        <translation>用于读取 Oodle 压缩的存档。即你的 Unreal Engine 5 中 Engine/Binaries/DotNET/AutomationTool 下的 oo2core 文件。</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <translation>浏览(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose the Oodle Library</source>
        <translation>选择 Oodle 库</translation>
    </message>
    <message>
        <source>Look in the installed engines</source>
        <translation>在已安装的引擎中查找</translation>
    </message>
</context>
<context>
    <name>sw::ProjectDialog</name>
    <message>
        <source>Classes: %L1   Structs: %L2   Enums: %L3   Tags: %L4   Assets: %L5</source>
        <translation>类：%L1   结构体：%L2   枚举：%L3   标签：%L4   资产：%L5</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>已跳过的文件</translation>
    </message>
    <message>
        <source>Project of %1</source>
        <translation>%1 的项目</translation>
    </message>
    <message>
        <source>None. Open saves of the same game still teach each other.</source>
        <translation>无。同一游戏已打开的存档仍会相互提供信息。</translation>
    </message>
    <message>
        <source>Add &amp;File…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>添加文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a Project</source>
        <translation>选择项目</translation>
    </message>
    <message>
        <source>Projects, mappings and schemas (*.uproject *.uplugin *.usmap *.json);;All files (*)</source>
        <translation>项目、映射和模式文件 (*.uproject *.uplugin *.usmap *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a Project or a Folder of Saves</source>
        <translation>选择项目或存档文件夹</translation>
    </message>
    <message>
        <source>A project, a .usmap, a schema file or a folder of saves gives this game&apos;s types and defaults. The choice also holds for other saves of this class or folder.</source>
        <translation>项目、.usmap、模式文件或存档文件夹可提供此游戏的类型和默认值。该选择也适用于同一类或同一文件夹的其他存档。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Files that were skipped: %L1</source>
        <translation>已跳过的文件：%L1</translation>
    </message>
    <message>
        <source>Choose Project…</source>
        <translation>选择项目…</translation>
    </message>
    <message>
        <source>Some of the project could not be read</source>
        <translation>项目的部分内容无法读取</translation>
    </message>
    <message>
        <source>Where this game&apos;s types and defaults come from</source>
        <translation>此游戏的类型和默认值的来源</translation>
    </message>
    <message>
        <source>&amp;Project…</source>
        <translation>项目(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>sw::ProjectKeeper</name>
    <message>
        <source>Reading the project</source>
        <translation>正在读取项目</translation>
    </message>
    <message>
        <source>The project could not be read: %1</source>
        <translation>无法读取项目：%1</translation>
    </message>
</context>
<context>
    <name>sw::PropertyModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>按存储值</translation>
    </message>
    <message>
        <source>Multiple values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Bookkeeping</source>
        <translation>记录信息</translation>
    </message>
    <message>
        <source>Not in the save, so the game uses this default.</source>
        <translation>不在存档中，游戏使用此默认值。</translation>
    </message>
    <message>
        <source>Not in the save, so the game uses its default, which is not known here.</source>
        <translation>不在存档中，游戏使用其默认值，但此处不知道该值。</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
</context>
<context>
    <name>sw::QueryBar</name>
    <message>
        <source>Text to find</source>
        <translation>要查找的文本</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Types</source>
        <translation>类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation>类(&amp;C)</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>查找范围</translation>
    </message>
    <message>
        <source>Name, value, owner or path</source>
        <translation>名称、值、所有者或路径</translation>
    </message>
</context>
<context>
    <name>sw::SaveList</name>
    <message>
        <source>Saves on this computer</source>
        <translation>本机上的存档</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>No saves in the usual folders.
Add the folder of your game or project.</source>
        <translation>常用文件夹中没有存档。
请添加游戏或项目的文件夹。</translation>
    </message>
</context>
<context>
    <name>sw::SavePicker</name>
    <message>
        <source>An open save, or any file</source>
        <translation>已打开的存档或任意文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>A folder of saves</source>
        <translation>存档文件夹</translation>
    </message>
</context>
<context>
    <name>sw::Saver</name>
    <message>
        <source>There are no edits to save.</source>
        <translation>没有需要保存的编辑。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>%1 已在另一标签页中打开。请先将其关闭。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The game may refuse the edited file.</source>
        <translation>游戏可能会拒绝编辑后的文件。</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1, and kept a backup of the old file.</source>
        <translation>已保存 %1，并保留了旧文件的备份。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you opened it.</source>
        <translation>%1 在打开后已在磁盘上被更改。</translation>
    </message>
    <message>
        <source>The game may have saved again. If you overwrite it, a backup of it is kept.</source>
        <translation>游戏可能再次保存过。如果覆盖，将保留其备份。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>未写入任何内容。%1</translation>
    </message>
    <message>
        <source>Salvage to a New File…</source>
        <translation>抢救到新文件…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>This file is damaged; what could be read is shown. %1</source>
        <translation>此文件已损坏；现显示可读取的部分。%1</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>显示位置</translation>
    </message>
    <message>
        <source>Not all of this file is decoded; its bytes are kept. %1</source>
        <translation>此文件未完全解码；其字节将保持原样。%1</translation>
    </message>
    <message>
        <source>Salvage to a New File</source>
        <translation>抢救到新文件</translation>
    </message>
    <message>
        <source>Choose a new file, so that the damaged one stays as it is.</source>
        <translation>请选择一个新文件，以使损坏的文件保持原样。</translation>
    </message>
    <message>
        <source>Salvaging %1</source>
        <translation>正在抢救 %1</translation>
    </message>
</context>
<context>
    <name>sw::ScenarioDialog</name>
    <message>
        <source>Apply a Scenario to %1</source>
        <translation>将场景脚本应用到 %1</translation>
    </message>
    <message>
        <source>&amp;Scenario:</source>
        <translation>场景脚本(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Scenario file</source>
        <translation>场景脚本文件</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Scenario</source>
        <translation>选择场景脚本</translation>
    </message>
    <message>
        <source>What the scenario changes</source>
        <translation>场景脚本将做的更改</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>What the scenario changes is listed here before you apply it.</source>
        <translation>应用之前，此处会列出场景脚本将做的更改。</translation>
    </message>
    <message>
        <source>Scenarios (*.scenario *.txt);;All files (*)</source>
        <translation>场景脚本 (*.scenario *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a scenario file.</source>
        <translation>请选择场景脚本文件。</translation>
    </message>
    <message>
        <source>Running the scenario…</source>
        <translation>正在运行场景脚本…</translation>
    </message>
    <message>
        <source>The scenario passes, and changes nothing.</source>
        <translation>场景脚本运行通过，且不做任何更改。</translation>
    </message>
    <message>
        <source>The list shows the first %L1.</source>
        <translation>列表仅显示前 %L1 项。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>&amp;Write even what the game would reject</source>
        <translation>即使游戏会拒绝也写入(&amp;W)</translation>
    </message>
</context>
<context>
    <name>sw::ScopeBar</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Show or hide the summary</source>
        <translation>显示或隐藏摘要</translation>
    </message>
    <message>
        <source>How the summary is grouped</source>
        <translation>摘要的分组方式</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类</translation>
    </message>
    <message>
        <source>By field</source>
        <translation>按字段</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>搜索更改</translation>
    </message>
    <message>
        <source>Search paths, classes and values</source>
        <translation>搜索路径、类和值</translation>
    </message>
    <message>
        <source>Show the other changes again</source>
        <translation>重新显示其他更改</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Rows of: %1</source>
        <translation>所示行：%1</translation>
    </message>
</context>
<context>
    <name>sw::ScrubDialog</name>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Save a Scrubbed Copy</source>
        <translation>保存脱敏副本</translation>
    </message>
    <message>
        <source>Also replace these &amp;texts, one a line:</source>
        <translation>同时替换这些文本，每行一个(&amp;T)：</translation>
    </message>
    <message>
        <source>The names of players, characters, guilds or servers</source>
        <translation>玩家、角色、公会或服务器的名称</translation>
    </message>
    <message>
        <source>What is replaced</source>
        <translation>将被替换的内容</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Nothing looks private so far.</source>
        <translation>目前未发现隐私内容。</translation>
    </message>
    <message>
        <source>&amp;Save Copy…</source>
        <translation>保存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>(not found)</source>
        <translation>（未找到）</translation>
    </message>
    <message>
        <source>Choose another file than the save itself.</source>
        <translation>请选择存档本身以外的文件。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Save a Scru&amp;bbed Copy…</source>
        <translation>保存脱敏副本(&amp;B)…</translation>
    </message>
</context>
<context>
    <name>sw::SearchPanel</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>替换(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next Hit</source>
        <translation>下一个匹配项(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Hit</source>
        <translation>上一个匹配项(&amp;V)</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Previous hit</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Show only the hits in the trees</source>
        <translation>在树中仅显示匹配项</translation>
    </message>
    <message>
        <source>Open a save to search it.</source>
        <translation>打开存档以进行搜索。</translation>
    </message>
    <message>
        <source>No value would change. Only values are replaced, not the names of properties.</source>
        <translation>没有值会被更改。只替换值，不替换属性名称。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%L1 of %L2 to replace</source>
        <translation>将替换 %L1 项，共 %L2 项</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Matches for “%1”</source>
        <translation>“%1”的匹配项</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>替换“%1”</translation>
    </message>
    <message>
        <source>Open the hits as a table (Ctrl+T)</source>
        <translation>将结果作为表格打开 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Type a word, several such as “player health”, or a path.</source>
        <translation>输入一个词、多个词（如“player health”）或路径。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
</context>
<context>
    <name>sw::Session</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1
The game would reject or misread this. Write it anyway?</source>
        <translation>%1
游戏会拒绝或误读此值。仍要写入吗？</translation>
    </message>
    <message>
        <source>Write Anyway</source>
        <translation>仍然写入</translation>
    </message>
</context>
<context>
    <name>sw::SlotDialog</name>
    <message>
        <source>Put in a Game&apos;s Slot</source>
        <translation>放入游戏存档槽</translation>
    </message>
    <message>
        <source>Choose the save that the game should load %1 in place of. Your own is put aside, and one click brings it back.</source>
        <translation>选择要用 %1 顶替的存档，游戏将改为加载它。你自己的存档会被暂存，单击一下即可取回。</translation>
    </message>
    <message>
        <source>&amp;Put in Slot</source>
        <translation>放入存档槽(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>其他文件(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>sw::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>The source of a Torque text save shows here. For other saves, use the hex view.</source>
        <translation>此处显示 Torque 文本存档的源代码。其他存档请使用十六进制视图。</translation>
    </message>
</context>
<context>
    <name>sw::SourceView</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
</context>
<context>
    <name>sw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Samples to try</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open an Unreal or Torque save, or drop one on this window.</source>
        <translation>打开 Unreal 或 Torque 存档，或将其拖放到此窗口。</translation>
    </message>
    <message>
        <source>&amp;Open a Save…</source>
        <translation>打开存档(&amp;O)…</translation>
    </message>
    <message>
        <source>An Unreal world: a hero, enemies and their components</source>
        <translation>一个 Unreal 世界：主角、敌人及其组件</translation>
    </message>
    <message>
        <source>The same world later on, to compare with</source>
        <translation>同一世界稍后的状态，可用于比较</translation>
    </message>
    <message>
        <source>Actor records without a GVAS header</source>
        <translation>没有 GVAS 文件头的 Actor 记录</translation>
    </message>
    <message>
        <source>A TorqueScript save</source>
        <translation>一个 TorqueScript 存档</translation>
    </message>
</context>
<context>
    <name>sw::StringList</name>
    <message>
        <source>More follow from here</source>
        <translation>此后还有更多</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>No readable strings.</source>
        <translation>没有可读的字符串。</translation>
    </message>
</context>
<context>
    <name>sw::SubjectBar</name>
    <message>
        <source>Common properties</source>
        <translation>共同属性</translation>
    </message>
</context>
<context>
    <name>sw::SummaryList</name>
    <message>
        <source>Summary of the differences</source>
        <translation>差异摘要</translation>
    </message>
    <message>
        <source>The number of changes</source>
        <translation>更改的数量</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>所有更改</translation>
    </message>
    <message>
        <source>All that pass the filters</source>
        <translation>符合筛选条件的全部更改</translation>
    </message>
</context>
<context>
    <name>sw::TableModel</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not saved: it has its class&apos;s default. Type a value to add it.</source>
        <translation>未保存：使用其类的默认值。输入值即可添加。</translation>
    </message>
</context>
<context>
    <name>sw::TablePanel</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Open as &amp;Table</source>
        <translation>以表格打开(&amp;T)</translation>
    </message>
    <message>
        <source>Open %1 as a Table</source>
        <translation>以表格打开 %1</translation>
    </message>
    <message>
        <source>Table of All %1</source>
        <translation>所有 %1 的表格</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Filter: text, or Health &lt; 50</source>
        <translation>筛选：文本，或 Health &lt; 50</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>What to do to the selected cells</source>
        <translation>对所选单元格执行的操作</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加上</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Value for the selected cells</source>
        <translation>用于所选单元格的值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply to the selected cells</source>
        <translation>应用到所选单元格</translation>
    </message>
    <message>
        <source>Open a save to see its records as a table.</source>
        <translation>打开存档以用表格查看其记录。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>正在生成表格</translation>
    </message>
    <message>
        <source>No row passes the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>This save has no objects or lists of records.</source>
        <translation>此存档没有对象或记录列表。</translation>
    </message>
    <message>
        <source>There are no rows. Choose another class or list above.</source>
        <translation>没有任何行。请在上方选择其他类或列表。</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>连同表头复制(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>按此列排序(&amp;S)</translation>
    </message>
    <message>
        <source>Show in the &amp;Tree</source>
        <translation>在树中显示(&amp;T)</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of an undo step: an operation such as &quot;Multiply by&quot;, and its value</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>Open the Selection as a Table</source>
        <translation>将所选项作为表格打开</translation>
    </message>
    <message>
        <source>Class, struct or list to show</source>
        <translation>要显示的类、结构体或列表</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>所有 %1</translation>
    </message>
</context>
<context>
    <name>sw::TableView</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>sw::TimelineModel</name>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>Do not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>First broken: %1</source>
        <translation>首次不满足：%1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>不满足：%1</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入时间</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期条件</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1（已损坏）</translation>
    </message>
</context>
<context>
    <name>sw::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Show &amp;History</source>
        <translation>显示历史(&amp;H)</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期条件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>A save could not be kept: %1</source>
        <translation>未能保留某个存档：%1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Path of the property to follow</source>
        <translation>要跟踪的属性的路径</translation>
    </message>
    <message>
        <source>Paste a path, or right-click a property and choose Show History</source>
        <translation>粘贴路径，或右键单击属性并选择“显示历史”</translation>
    </message>
    <message>
        <source>&amp;Check Against a Scenario…</source>
        <translation>按场景脚本检查(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Stop Checking</source>
        <translation>停止检查(&amp;S)</translation>
    </message>
    <message>
        <source>Mark the first save that breaks a scenario&apos;s expectations</source>
        <translation>标记第一个不满足场景脚本预期条件的存档</translation>
    </message>
    <message>
        <source>Compare the two selected saves, or the selected one with the one before it</source>
        <translation>比较所选的两个存档，或将所选存档与前一个比较</translation>
    </message>
    <message>
        <source>Watch &amp;This Save&apos;s Folder</source>
        <translation>监视此存档的文件夹(&amp;T)</translation>
    </message>
    <message>
        <source>Watch &amp;Another Folder…</source>
        <translation>监视其他文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Disk &amp;Budget…</source>
        <translation>磁盘配额(&amp;B)…</translation>
    </message>
    <message>
        <source>Disk Budget</source>
        <translation>磁盘配额</translation>
    </message>
    <message>
        <source>Megabytes that all timelines may take together:</source>
        <translation>所有时间线合计可占用的空间（MB）：</translation>
    </message>
    <message>
        <source>Watch a Save Folder</source>
        <translation>监视存档文件夹</translation>
    </message>
    <message>
        <source>Check Against a Scenario</source>
        <translation>按场景脚本检查</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Choose Watch, then play: each save that the game writes is kept here.</source>
        <translation>选择“监视”，然后开始游戏：游戏写入的每个存档都会保留在这里。</translation>
    </message>
    <message>
        <source>Waiting for the game to write a save.</source>
        <translation>正在等待游戏写入存档。</translation>
    </message>
    <message>
        <source>Timelines take at most %1; the oldest saves go first.</source>
        <translation>时间线最多占用 %1；最旧的存档最先删除。</translation>
    </message>
</context>
<context>
    <name>sw::TwinTrees</name>
    <message>
        <source>The save on the right</source>
        <translation>右侧的存档</translation>
    </message>
    <message>
        <source>The save on the left</source>
        <translation>左侧的存档</translation>
    </message>
</context>
<context>
    <name>sw::ValueEditor</name>
    <message>
        <source>Pick a Colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Multiple values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Edit in a larger window</source>
        <translation>在更大的窗口中编辑</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Pick a date</source>
        <translation>选择日期</translation>
    </message>
    <message>
        <source>Make a new GUID</source>
        <translation>生成新的 GUID</translation>
    </message>
    <message>
        <source>%1 (Alt+Down)</source>
        <translation>%1 (Alt+Down)</translation>
    </message>
    <message>
        <source>List the values</source>
        <translation>列出各个值</translation>
    </message>
</context>
<context>
    <name>sw::ValuePicker</name>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Keep what I typed</source>
        <translation>保留我输入的内容</translation>
    </message>
</context>
<context>
    <name>sw::VersionActions</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Restoring %1</source>
        <translation>正在恢复 %1</translation>
    </message>
    <message>
        <source>Restored %1 of %2. What it replaced is among the backups.</source>
        <translation>已恢复 %1（%2 的版本）。被替换的内容已存入备份。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1 holds a test save. Your own was put aside at %2.</source>
        <translation>%1 现为测试存档。你自己的存档已于 %2 暂存。</translation>
    </message>
    <message>
        <source>Get My Own Back</source>
        <translation>取回我的存档</translation>
    </message>
    <message>
        <source>Keep the Test Save</source>
        <translation>保留测试存档</translation>
    </message>
</context>
</TS>
