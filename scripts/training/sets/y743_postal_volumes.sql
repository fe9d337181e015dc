-- today: 2024-06-11
-- weight: 3
CREATE TABLE _a AS SELECT *, p||a||d::VARCHAR i, (b*w*(.9+rnd(i,'v')*.2)*(.85+rnd(p||a,'w')*.3)*g**(year(d)-2021)*CASE month(d) WHEN 12 THEN 1.35 WHEN 11 THEN 1.12 ELSE 1 END)::BIGINT v FROM (VALUES ('First-Class Mail','Single-Piece Letters','Market Dominant',900000,.62,.04,.91),('First-Class Mail','Presort Letters','Market Dominant',2700000,.48,.06,.96),('Marketing Mail','Carrier Route','Market Dominant',1500000,.23,.15,.95),('Marketing Mail','Nonprofit Flats','Market Dominant',600000,.17,.2,.97),('Periodicals','Outside County','Market Dominant',260000,.28,.35,.9),('Parcels','Priority','Competitive',95000,9.8,2.6,.98),('Parcels','Ground','Competitive',310000,5.1,1.7,1.12),('Parcels','Express','Competitive',2600,31,1.1,.93),('International','Outbound Airmail','Competitive',11000,7.4,.7,.92)) t(c,p,k,b,pr,lb,g), (VALUES ('Atlantic',1.3),('Central',1.1),('Southern',1.2),('Western',.9),('Pacific',.7)) u(a,w), range(DATE '2021-01-01',DATE '2024-06-01',INTERVAL 1 MONTH) r(d);
CREATE TABLE revenue_pieces_weight AS SELECT strftime(d,'%Y-%m') AS "Reporting Period", a AS "Postal Area", k AS "Regulatory Category", c AS "Mail Class", p AS "Product", v AS "Pieces", round(v*pr*(1+.06*(year(d)-2021)),2)::DOUBLE AS "Postage Revenue ($)", round(v*lb*(.95+rnd(i,'l')*.1))::BIGINT AS "Weight (lbs)", round(v*pr*(.55+rnd(p,'c')*.5)*(1+.07*(year(d)-2021)),2) AS "Attributable Cost ($)", (v*(.83+rnd(a,'o')*.08+rnd(i,'o')*.06))::BIGINT AS "Pieces Within Service Standard", round(CASE WHEN p='Express' THEN 1.1 ELSE 2+rnd(p,'d')*3 END+rnd(i,'d')*.7,1) AS "Avg Days to Deliver", (v*(.008+rnd(i,'u')*.025))::BIGINT AS "Undeliverable As Addressed" FROM _a;
--? Total mail volume last month
SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period"='2024-05'
--? revenue by mail class in 2023
SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' GROUP BY "Mail Class"
--? How many parcels did we handle this year?
SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2024%' AND "Mail Class"='Parcels'
--? First class volume in the Pacific area, 2023
SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class" LIKE 'First%' AND "Postal Area"='Pacific'
--? total weight by area this year
SELECT sum("Weight (lbs)") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2024%' GROUP BY "Postal Area"
--? Priority revenue in March
SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Reporting Period"='2024-03' AND "Product"='Priority'
--? undeliverable pieces in 2022
SELECT sum("Undeliverable As Addressed") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2022%'
--? cost by product last year
SELECT sum("Attributable Cost ($)") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' GROUP BY "Product"
--? How much junk mail did we carry in 2023?
SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class"='Marketing Mail'
--? what did magazines bring in last year
SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class"='Periodicals'
--? How long does a ground package take to arrive?
SELECT avg("Avg Days to Deliver") FROM revenue_pieces_weight WHERE "Product"='Ground'
SELECT sum("Avg Days to Deliver"*"Pieces")/sum("Pieces") FROM revenue_pieces_weight WHERE "Product"='Ground'
--? how many items were late last month
SELECT sum("Pieces"-"Pieces Within Service Standard") FROM revenue_pieces_weight WHERE "Reporting Period"='2024-05'
--? On-time rate by area
SELECT sum("Pieces Within Service Standard")/sum("Pieces") FROM revenue_pieces_weight GROUP BY "Postal Area"
SELECT avg("Pieces Within Service Standard"/"Pieces") FROM revenue_pieces_weight GROUP BY "Postal Area"
--? What share of 2023 revenue came from parcels?
/*among*/ SELECT sum("Postage Revenue ($)") FILTER ("Mail Class"='Parcels')/sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%'
--? revenue per piece for Express
SELECT sum("Postage Revenue ($)")/sum("Pieces") FROM revenue_pieces_weight WHERE "Product"='Express'
--? monthly parcel volume in 2023
SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class"='Parcels' GROUP BY "Reporting Period"
--? How did first class volume change from 2021 to 2023?
/*among*/ SELECT (SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class" LIKE 'First%'), (SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2021%' AND "Mail Class" LIKE 'First%')
/*among*/ SELECT (SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class" LIKE 'First%') - (SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2021%' AND "Mail Class" LIKE 'First%')
/*among*/ SELECT (SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Mail Class" LIKE 'First%') / (SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2021%' AND "Mail Class" LIKE 'First%') - 1
--? Atlantic vs Southern revenue this year
/*among*/ SELECT (SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Postal Area"='Atlantic' AND "Reporting Period" LIKE '2024%'), (SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Postal Area"='Southern' AND "Reporting Period" LIKE '2024%')
/*among*/ SELECT (SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Postal Area"='Atlantic' AND "Reporting Period" LIKE '2024%') - (SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Postal Area"='Southern' AND "Reporting Period" LIKE '2024%')
--? Which product earns the most?
/*first*/ SELECT "Product" FROM revenue_pieces_weight GROUP BY "Product" ORDER BY sum("Postage Revenue ($)") DESC
/*first*/ SELECT "Product" FROM revenue_pieces_weight GROUP BY "Product" ORDER BY sum("Postage Revenue ($)"-"Attributable Cost ($)") DESC
--? top 3 areas by volume in 2023
SELECT "Postal Area" FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' GROUP BY "Postal Area" ORDER BY sum("Pieces") DESC LIMIT 3
--? Total mail volume last month >> by class
SELECT sum("Pieces") FROM revenue_pieces_weight WHERE "Reporting Period"='2024-05' GROUP BY "Mail Class"
--? Priority revenue in March >> and April?
SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Reporting Period"='2024-04' AND "Product"='Priority'
--? revenue by mail class in 2023 >> Western only
SELECT sum("Postage Revenue ($)") FROM revenue_pieces_weight WHERE "Reporting Period" LIKE '2023%' AND "Postal Area"='Western' GROUP BY "Mail Class"
--? How many carriers do we employ?
--? volume by zip code
