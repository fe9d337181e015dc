-- today: 2026-01-12
CREATE TABLE capital_programme AS SELECT 'CP'||(4000+i) "Scheme Ref", ['Roof Renewal','Boiler Replacement','Solar Panels','Car Park Resurfacing','Lift Upgrade','Fire Doors','Network Refresh','CCTV','Extension','Flood Defence','LED Lighting','Kitchen Refit'][1+i%12]||' - '||['Alder','Birch','Cedar','Dene','Elm','Fern','Glebe','Heath','Ivy','Juniper','Knoll','Larch','Moor','Nook','Orchard','Pine','Quarry','Rowan','Spruce','Thorn'][1+i//12]||' House' "Scheme Name", pick(i,'d',['Housing','Education','Adult Care','Leisure','Corporate']) "Directorate", pick(i,'f',['Borrowing','Government Grant','Capital Receipts','Reserves']) "Funding Source", pick(i,'o',['J. Whitby','A. Rahman','L. Garcia','P. Dunn','S. Oyelaran']) "Budget Holder", pick(i,'s',['In Delivery','Complete','On Hold','Design']) "Stage", CASE WHEN rnd(i,'st')<0.35 THEN 'Y' ELSE 'N' END "Statutory", num(i,'b',8,240)*5000 "Approved Budget", round("Approved Budget"*rnd(i,'y1')*0.2) "Spend 2022", round("Approved Budget"*rnd(i,'y2')*0.35) "Spend 2023", round("Approved Budget"*rnd(i,'y3')*0.45) "Spend 2024", round("Approved Budget"*rnd(i,'y4')*0.5) "Spend 2025", "Spend 2022"+"Spend 2023"+"Spend 2024"+"Spend 2025" "Spend to Date", "Approved Budget"-"Spend to Date" "Budget Remaining", CASE WHEN "Stage"='Complete' THEN 0 ELSE round("Approved Budget"*rnd(i,'y5')*0.3,-2) END "Forecast 2026", CASE WHEN "Stage"='Complete' OR rnd(i,'sl')<0.55 THEN 0 ELSE num(i,'sm',1,14) END "Slippage (months)", CASE WHEN rnd(i,'n')<0.2 THEN pick(i,'nn',['Awaiting asbestos survey','Retendered after contractor failure','Scope increased']) END "Comments" FROM range(0,240) t(i);
--? What's the total approved budget?
SELECT sum("Approved Budget") FROM capital_programme
--? spend last year by directorate
SELECT sum("Spend 2025") FROM capital_programme GROUP BY Directorate
--? How many schemes are on hold?
SELECT count(*) FROM capital_programme WHERE Stage='On Hold'
--? Housing spend in 2023
SELECT sum("Spend 2023") FROM capital_programme WHERE Directorate='Housing'
--? forecast for this year
SELECT sum("Forecast 2026") FROM capital_programme
--? Average budget of a statutory scheme
SELECT avg("Approved Budget") FROM capital_programme WHERE Statutory='Y'
--? spend to date by funding source
SELECT sum("Spend to Date") FROM capital_programme GROUP BY "Funding Source"
--? How many projects have blown their budget?
SELECT count(*) FROM capital_programme WHERE "Budget Remaining"<0
--? what's left in the pot for schools
SELECT sum("Budget Remaining") FROM capital_programme WHERE Directorate='Education'
--? how many are running late?
SELECT count(*) FROM capital_programme WHERE "Slippage (months)">0
--? How much of the programme is paid for with debt?
SELECT sum("Approved Budget") FROM capital_programme WHERE "Funding Source"='Borrowing'
SELECT sum("Spend to Date") FROM capital_programme WHERE "Funding Source"='Borrowing'
/*among*/ SELECT sum("Approved Budget") FILTER("Funding Source"='Borrowing')/sum("Approved Budget") FROM capital_programme
--? who's in charge of CP4107
SELECT "Budget Holder" FROM capital_programme WHERE "Scheme Ref"='CP4107'
--? What percent of the budget have we spent?
/*among*/ SELECT sum("Spend to Date")/sum("Approved Budget") FROM capital_programme
--? share of schemes that are complete
/*among*/ SELECT avg((Stage='Complete')::INT) FROM capital_programme
--? Leisure's share of 2024 spend
/*among*/ SELECT sum("Spend 2024") FILTER(Directorate='Leisure')/sum("Spend 2024") FROM capital_programme
--? spend by year
SELECT unnest([sum("Spend 2022"),sum("Spend 2023"),sum("Spend 2024"),sum("Spend 2025")]) FROM capital_programme
SELECT sum("Spend 2022"),sum("Spend 2023"),sum("Spend 2024"),sum("Spend 2025") FROM capital_programme
--? How much did spend grow from 2024 to 2025?
/*among*/ SELECT sum("Spend 2024"),sum("Spend 2025") FROM capital_programme
/*among*/ SELECT sum("Spend 2025")-sum("Spend 2024") FROM capital_programme
/*among*/ SELECT sum("Spend 2025")/sum("Spend 2024")-1 FROM capital_programme
--? Is Education's budget bigger than Adult Care's?
/*among*/ SELECT sum("Approved Budget") FROM capital_programme WHERE Directorate IN('Education','Adult Care') GROUP BY Directorate
--? top 5 schemes by spend to date
SELECT "Scheme Name" FROM capital_programme ORDER BY "Spend to Date" DESC LIMIT 5
SELECT "Scheme Ref" FROM capital_programme ORDER BY "Spend to Date" DESC LIMIT 5
--? Which scheme is most overspent?
/*first*/ SELECT "Scheme Name" FROM capital_programme ORDER BY "Budget Remaining"
/*first*/ SELECT "Scheme Ref" FROM capital_programme ORDER BY "Budget Remaining"
--? Housing spend in 2023 >> and 2024?
SELECT sum("Spend 2024") FROM capital_programme WHERE Directorate='Housing'
--? How many schemes are on hold? >> by budget holder
SELECT count(*) FROM capital_programme WHERE Stage='On Hold' GROUP BY "Budget Holder"
--? top 5 schemes by spend to date >> just Leisure
SELECT "Scheme Name" FROM capital_programme WHERE Directorate='Leisure' ORDER BY "Spend to Date" DESC LIMIT 5
SELECT "Scheme Ref" FROM capital_programme WHERE Directorate='Leisure' ORDER BY "Spend to Date" DESC LIMIT 5
--? What did we spend in November?
--? which contractor got the most work
