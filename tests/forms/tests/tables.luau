local test = require("@kit/test")

local COLUMNS = {
	name = "text",
	code = "text",
	hit_points = "integer",
	speed = "number",
	boss = "boolean",
	added = "text",
	note = "text?",
}

for _, name in { "book.xlsx", "enemies.tsv", "utf-16le.tsv", "utf-16be.tsv", "semicolons.csv" } do
	test.case(`{name} gives the two enemies`, function()
		test.equal(assets.table(`tables/{name}`, COLUMNS), {
			{ name = "Slime", code = "007", hit_points = 12, speed = 0.5, boss = false, added = "2027-01-31" },
			{
				name = "龙 & co",
				code = "042",
				hit_points = 120,
				speed = 1.1,
				boss = true,
				added = "2027-02-01",
				note = "flies",
			},
		})
	end)
end

test.case("without columns, a workbook's cells are text as a spreadsheet shows it", function()
	local dragon = assets.table("tables/book.xlsx")[2]
	test.equal({ dragon["Hit Points"], dragon.Speed, dragon.Code }, { "120", "1.1", "042" })
end)

test.case("a sheet is chosen by name, even a hidden one", function()
	test.equal(
		assets.table("tables/book.xlsx", { item = "text", price = "integer" }, "Items"),
		{ { item = "Key", price = 30 } }
	)
	test.equal(assets.table("tables/book.xlsx", nil, "Scratch"), { { secret = "hidden" } })
end)

test.case("a bad cell is reported with the workbook's own row", function()
	test.fails(function()
		assets.table("tables/book.xlsx", { name = "integer", code = "text" })
	end, "book.xlsx:4")
end)
