-- today: 2025-11-03
-- weight: 3
-- offers: false
CREATE TABLE listings_report AS SELECT 'L'||(7000+i) AS "Listing no.", (1+i//12)||' '||['Mill','Church','Station','Park','Orchard','Quarry','Bridge','Elm','Castle','Meadow','Kiln','Abbey'][i%12+1]||' Road' AS "Address", pick(i,'t',['Harrogate','York','Ripon','Wetherby','Otley']) AS "Town", pick(i,'y',['Semi-detached','Terraced','Detached','Flat','Bungalow']) AS "Property type", CASE "Property type" WHEN 'Flat' THEN num(i,'b',1,2) WHEN 'Detached' THEN num(i,'b',3,5) ELSE num(i,'b',2,4) END AS "Beds", pick(i,'n',['Lucy Grant','Sam Idowu','Kate Bell','Owen Price','Dina Shah']) AS "Negotiator", DATE '2024-01-02'+num(i,'d',0,668)::INT AS "Date listed", round(70000+"Beds"*num(i,'a',55000,125000),-3) AS "Asking price", CASE WHEN rnd(i,'s')<.13 THEN 'Withdrawn' WHEN "Date listed"+num(i,'k',35,190)::INT<='2025-10-31' THEN 'Sold' WHEN rnd(i,'s')>.7 THEN 'Under offer' ELSE 'For sale' END AS "Status", CASE WHEN "Status"='Sold' THEN "Date listed"+num(i,'k',35,190)::INT END AS "Date sold", CASE WHEN "Status"='Sold' THEN round("Asking price"*(.91+rnd(i,'p')*.12),-2) END AS "Sale price", round("Sale price"*pick(i,'f',[.012,.015,.01]),2) AS "Agency fee", num(i,'v',1,26) AS "Viewings", CASE WHEN rnd(i,'r')<.28 THEN 'Yes' ELSE 'No' END AS "Price reduced", pick(i,'ep',['D','C','B','E']) AS "EPC" FROM range(0,1100) t(i);
--? How many properties did we sell last month?
SELECT count(*) FROM listings_report WHERE strftime("Date sold",'%Y-%m')='2025-10'
--? How many properties did we sell last month? >> by negotiator
SELECT count(*) FROM listings_report WHERE strftime("Date sold",'%Y-%m')='2025-10' GROUP BY "Negotiator"
--? Average sale price in York
SELECT avg("Sale price") FROM listings_report WHERE "Town"='York'
--? Average sale price in York >> only flats
SELECT avg("Sale price") FROM listings_report WHERE "Town"='York' AND "Property type"='Flat'
--? fees this year
SELECT sum("Agency fee") FROM listings_report WHERE year("Date sold")=2025
--? How many are under offer?
SELECT count(*) FROM listings_report WHERE "Status"='Under offer'
--? New listings in September
SELECT count(*) FROM listings_report WHERE strftime("Date listed",'%Y-%m')='2025-09'
--? average asking price by property type
SELECT avg("Asking price") FROM listings_report GROUP BY "Property type"
--? Total value sold in 2024
SELECT sum("Sale price") FROM listings_report WHERE year("Date sold")=2024
--? How many 4 beds are for sale?
SELECT count(*) FROM listings_report WHERE "Beds"=4 AND "Status"='For sale'
--? Average viewings per listing
SELECT avg("Viewings") FROM listings_report
--? What was the asking price for 12 Mill Road?
SELECT "Asking price" FROM listings_report WHERE "Address"='12 Mill Road'
--? how many sold for over 500k
SELECT count(*) FROM listings_report WHERE "Sale price">500000
--? How long does it take us to shift a house?
SELECT avg("Date sold"-"Date listed") FROM listings_report
--? How many instructions did we win this year?
SELECT count(*) FROM listings_report WHERE year("Date listed")=2025
--? What percent of listings get withdrawn?
/*among*/ SELECT count(*) FILTER (WHERE "Status"='Withdrawn')/count(*) FROM listings_report
--? Sale price as a percent of asking
SELECT sum("Sale price")/sum("Asking price") FROM listings_report WHERE "Status"='Sold'
SELECT avg(("Sale price")/nullif("Asking price",0)) FROM listings_report WHERE "Status"='Sold'
--? Share of listings with a price reduction by town
SELECT count(*) FILTER (WHERE "Price reduced"='Yes')/count(*) FROM listings_report GROUP BY "Town"
--? What share of our fees comes from Harrogate?
/*among*/ SELECT sum("Agency fee") FILTER (WHERE "Town"='Harrogate')/sum("Agency fee") FROM listings_report
--? Fees by month this year
SELECT sum("Agency fee") FROM listings_report WHERE year("Date sold")=2025 GROUP BY date_trunc('month',"Date sold")
--? Did we sell more homes in Q3 than Q2?
/*among*/ SELECT (SELECT count(*) FROM listings_report WHERE (year("Date sold")=2025 AND quarter("Date sold")=3)), (SELECT count(*) FROM listings_report WHERE (year("Date sold")=2025 AND quarter("Date sold")=2))
/*among*/ SELECT (SELECT count(*) FROM listings_report WHERE (year("Date sold")=2025 AND quarter("Date sold")=3))-(SELECT count(*) FROM listings_report WHERE (year("Date sold")=2025 AND quarter("Date sold")=2))
/*among*/ SELECT (SELECT count(*) FROM listings_report WHERE (year("Date sold")=2025 AND quarter("Date sold")=3))/(SELECT count(*) FROM listings_report WHERE (year("Date sold")=2025 AND quarter("Date sold")=2))-1
--? average sale price 2025 vs 2024
/*among*/ SELECT (SELECT avg("Sale price") FROM listings_report WHERE year("Date sold")=2025), (SELECT avg("Sale price") FROM listings_report WHERE year("Date sold")=2024)
/*among*/ SELECT (SELECT avg("Sale price") FROM listings_report WHERE year("Date sold")=2025)-(SELECT avg("Sale price") FROM listings_report WHERE year("Date sold")=2024)
/*among*/ SELECT (SELECT avg("Sale price") FROM listings_report WHERE year("Date sold")=2025)/(SELECT avg("Sale price") FROM listings_report WHERE year("Date sold")=2024)-1
--? Do detached houses get more viewings than flats on average?
/*among*/ SELECT (SELECT avg("Viewings") FROM listings_report WHERE "Property type"='Detached'), (SELECT avg("Viewings") FROM listings_report WHERE "Property type"='Flat')
/*among*/ SELECT (SELECT avg("Viewings") FROM listings_report WHERE "Property type"='Detached')-(SELECT avg("Viewings") FROM listings_report WHERE "Property type"='Flat')
--? Top negotiator by fees
/*first*/ SELECT "Negotiator" FROM listings_report GROUP BY "Negotiator" ORDER BY sum("Agency fee") DESC NULLS LAST
--? Top negotiator by fees >> last month
/*first*/ SELECT "Negotiator" FROM listings_report WHERE strftime("Date sold",'%Y-%m')='2025-10' GROUP BY "Negotiator" ORDER BY sum("Agency fee") DESC NULLS LAST
--? 5 most expensive properties we've sold
SELECT "Address" FROM listings_report ORDER BY "Sale price" DESC NULLS LAST LIMIT 5
--? Which town is cheapest on average?
/*first*/ SELECT "Town" FROM listings_report GROUP BY "Town" ORDER BY avg("Sale price") ASC NULLS LAST
/*first*/ SELECT "Town" FROM listings_report GROUP BY "Town" ORDER BY avg("Asking price") ASC NULLS LAST
--? Which property type do we sell most of?
/*first*/ SELECT "Property type" FROM listings_report WHERE "Status"='Sold' GROUP BY "Property type" ORDER BY count(*) DESC NULLS LAST
--? Average price per square foot
--? How many buyers were cash buyers?
