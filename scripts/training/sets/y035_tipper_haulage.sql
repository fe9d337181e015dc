-- today: 2026-02-03
-- weight: 3
CREATE TABLE tickets AS SELECT 880000+i "Ticket no", DATE '2025-01-02'+num(i,'d',0,394)::INT "Weigh date", pick(i,'q',['Cragside','Holme Pit','Whitcliff']) "Quarry", pick(i,'c',['Barton Civils','Moss Groundworks','County Highways','Redrock Homes','Tarn Concrete','Ellis Landscapes','Pennine Rail']) "Customer", pick(i,'m',['Crushed limestone','Sharp sand','Gravel','Topsoil','Recycled hardcore']) "Material", pick(i,'h',['Own fleet','Dales Tippers','Kirby Transport','Swift Bulk']) "Haulier", 'YK'||(68+num(Haulier,'r',0,5))||' '||left(upper(Haulier),1)||['AB','CD','EF','GH'][num(i,'v',1,4)] "Vehicle reg", num(i,'ta',1150,1300)/100 "Tare (t)", num(i,'n',1200,1980)/100 "Net (t)", round("Tare (t)"+"Net (t)",2) "Gross (t)", CASE WHEN "Gross (t)">32 THEN 'Yes' ELSE 'No' END "Overweight", num(i,'mi',3,48) "Distance (miles)", num("Material",'p',12,30)+num(i,'pp',0,4)/2 "Price per tonne", round("Net (t)"*"Price per tonne",2) "Material value", round(35+"Distance (miles)"*(2.4+rnd(i,'hc')),2) "Haulage cost", CASE WHEN rnd(i,'w')<.15 THEN num(i,'wm',10,75) ELSE 0 END "Waiting on site (mins)", CASE WHEN rnd(i,'pod')<.91 THEN 'Yes' ELSE 'No' END "POD signed", CASE WHEN "Weigh date"<'2026-01-20' AND "POD signed"='Yes' THEN 'INV'||(30000+i) END "Invoice no" FROM range(1,2901) t(i);
--? How many tonnes did we move last month?
SELECT sum("Net (t)") FROM tickets WHERE year("Weigh date")=2026
--? number of loads by quarry
SELECT count(*) FROM tickets GROUP BY Quarry
--? Haulage cost in 2025
SELECT sum("Haulage cost") FROM tickets WHERE year("Weigh date")=2025
--? average price per tonne for gravel
SELECT avg("Price per tonne") FROM tickets WHERE Material='Gravel'
SELECT sum("Material value")/sum("Net (t)") FROM tickets WHERE Material='Gravel'
--? How many loads were overweight?
SELECT count(*) FROM tickets WHERE Overweight='Yes'
--? tonnes of sharp sand to Tarn Concrete
SELECT sum("Net (t)") FROM tickets WHERE Material='Sharp sand' AND Customer='Tarn Concrete'
--? How many tickets haven't been invoiced?
SELECT count(*) FROM tickets WHERE "Invoice no" IS NULL
--? material value by customer in December
SELECT sum("Material value") FROM tickets WHERE month("Weigh date")=12 GROUP BY Customer
--? Average distance per load
SELECT avg("Distance (miles)") FROM tickets
--? what did we pay Kirby in October
SELECT sum("Haulage cost") FROM tickets WHERE Haulier='Kirby Transport' AND month("Weigh date")=10
--? Total waiting time at County Highways
SELECT sum("Waiting on site (mins)") FROM tickets WHERE Customer='County Highways'
SELECT sum("Waiting on site (mins)")/60 FROM tickets WHERE Customer='County Highways'
--? how much have the subbies cost us?
SELECT sum("Haulage cost") FROM tickets WHERE Haulier<>'Own fleet'
--? Which wagon does the most runs?
/*first*/ SELECT "Vehicle reg" FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? Haulage cost per tonne
/*among*/ SELECT sum("Haulage cost")/sum("Net (t)") FROM tickets
--? what percent of loads have a signed POD
/*among*/ SELECT avg(("POD signed"='Yes')::INT) FROM tickets
--? What share of tonnage goes on our own fleet?
/*among*/ SELECT sum("Net (t)") FILTER(Haulier='Own fleet')/sum("Net (t)") FROM tickets
--? overweight rate by haulier
SELECT avg((Overweight='Yes')::INT) FROM tickets GROUP BY Haulier
--? Monthly tonnage in 2025
SELECT sum("Net (t)") FROM tickets WHERE year("Weigh date")=2025 GROUP BY month("Weigh date")
--? material value January 2026 vs January 2025
/*among*/ SELECT sum("Material value") FROM tickets WHERE month("Weigh date")=1 GROUP BY year("Weigh date")
--? Is Swift Bulk dearer per load than Dales Tippers?
/*among*/ SELECT avg("Haulage cost") FROM tickets WHERE Haulier IN ('Swift Bulk','Dales Tippers') GROUP BY Haulier
--? topsoil loads by quarter last year
SELECT count(*) FROM tickets WHERE Material='Topsoil' AND year("Weigh date")=2025 GROUP BY quarter("Weigh date")
--? Top 3 customers by tonnage
SELECT Customer FROM tickets GROUP BY 1 ORDER BY sum("Net (t)") DESC LIMIT 3
--? Which material brings in the most money?
/*first*/ SELECT Material FROM tickets GROUP BY 1 ORDER BY sum("Material value") DESC
--? customer with the longest average wait on site
/*first*/ SELECT Customer FROM tickets GROUP BY 1 ORDER BY avg("Waiting on site (mins)") DESC
--? Which quarry sent the fewest loads last month?
/*first*/ SELECT Quarry FROM tickets WHERE year("Weigh date")=2026 GROUP BY 1 ORDER BY count(*)
--? How many tonnes did we move last month? >> from Whitcliff
SELECT sum("Net (t)") FROM tickets WHERE year("Weigh date")=2026 AND Quarry='Whitcliff'
--? How many tickets haven't been invoiced? >> what's their material value?
SELECT sum("Material value") FROM tickets WHERE "Invoice no" IS NULL
--? Haulage cost in 2025 >> split by haulier
SELECT sum("Haulage cost") FROM tickets WHERE year("Weigh date")=2025 GROUP BY Haulier
--? How much diesel did our own fleet use?
--? which customers pay their invoices late
