-- today: 2025-04-14
CREATE TABLE _p AS SELECT i,pick(i,'k',[1,2,3,4,5,6,7,8,9]) AS k,DATE '2023-04-03'+num(i,'d',0,728)::INT AS d0,d0-greatest(isodow(d0)-5,0)::INT AS d,round(500+rnd(i,'a')**4*[38000,24000,120000,60000,9000,30000,22000,15000,12000][k],2) AS n FROM range(1,2601) t(i);
CREATE TABLE spend_over_500 AS SELECT 'Harbury Borough Council' AS "Body Name",7100000+i AS "Transaction Number",d-num(i,'l',3,42)::INT AS "Invoice Date",d AS "Payment Date",CASE WHEN d<DATE '2024-04-01' THEN '2023/24' ELSE '2024/25' END AS "Financial Year",CASE WHEN k IN (5,6,7) THEN pick(i,'r',['Corporate Resources','Adult Social Care','Childrens Services','Environment','Housing']) ELSE ['Adult Social Care','Childrens Services','Environment','Environment','','','','Housing','Corporate Resources'][k] END AS Directorate,['Residential Care','School Transport','Highway Works','Waste Collection','Agency Staff','Consultancy','Software','Temporary Accommodation','Electricity'][k] AS "Expense Type",pick(i,'s',[['Oakfield Care Homes Ltd','Willow Lodge Ltd','St Annes Trust'],['Arrow Coaches','Metro Cabs Ltd'],['Tarway Construction Ltd','Kerbline Civils'],['Greenbin Services Ltd','Recyclo UK'],['Staffline Direct','Prime Locums'],['Ashby Moore LLP','Northstar Advisory'],['Civicsoft Ltd','Datawell Systems'],['Haven Lettings','Parkview Hotel'],['Brightgrid Energy']][k]) AS "Supplier Name",CASE WHEN k=3 OR (k=7 AND rnd(i,'c')<.4) THEN 'Capital' ELSE 'Revenue' END AS "Capital/Revenue",n AS "Net Amount",CASE WHEN k IN (1,8) THEN 0 ELSE round(n*.2,2) END AS VAT,round(n+VAT,2) AS "Gross Amount",CASE WHEN rnd("Supplier Name",'m')<.55 THEN 'Yes' ELSE 'No' END AS "SME Supplier",CASE WHEN rnd(i,'t')<.75 THEN 'CON-'||(100+k*10+num(i,'u',0,3)) END AS "Contract Ref" FROM _p ORDER BY d,i;
--? total spend by directorate
SELECT sum("Net Amount") FROM spend_over_500 GROUP BY Directorate
SELECT sum("Gross Amount") FROM spend_over_500 GROUP BY Directorate
--? top 10 suppliers
SELECT "Supplier Name" FROM spend_over_500 GROUP BY 1 ORDER BY sum("Net Amount") DESC LIMIT 10
SELECT "Supplier Name" FROM spend_over_500 GROUP BY 1 ORDER BY sum("Gross Amount") DESC LIMIT 10
--? how much went on consultancy in 2024/25
SELECT sum("Net Amount") FROM spend_over_500 WHERE "Expense Type"='Consultancy' AND "Financial Year"='2024/25'
SELECT sum("Gross Amount") FROM spend_over_500 WHERE "Expense Type"='Consultancy' AND "Financial Year"='2024/25'
--? biggest single payment
SELECT max("Net Amount") FROM spend_over_500 
SELECT max("Gross Amount") FROM spend_over_500 
/*first*/ SELECT "Transaction Number" FROM spend_over_500 ORDER BY "Net Amount" DESC
--? How much has the council paid Arrow Coaches?
SELECT sum("Net Amount") FROM spend_over_500 WHERE "Supplier Name"='Arrow Coaches'
SELECT sum("Gross Amount") FROM spend_over_500 WHERE "Supplier Name"='Arrow Coaches'
--? number of payments over £50,000
SELECT count(*) FROM spend_over_500 WHERE "Net Amount">50000
SELECT count(*) FROM spend_over_500 WHERE "Gross Amount">50000
--? VAT paid last month
SELECT sum(VAT) FROM spend_over_500 WHERE "Payment Date">='2025-03-01'
--? how many different suppliers
SELECT count(DISTINCT "Supplier Name") FROM spend_over_500
--? average net payment for agency staff
SELECT avg("Net Amount") FROM spend_over_500 WHERE "Expense Type"='Agency Staff'
--? capital spend by financial year
SELECT sum("Net Amount") FROM spend_over_500 WHERE "Capital/Revenue"='Capital' GROUP BY "Financial Year"
SELECT sum("Gross Amount") FROM spend_over_500 WHERE "Capital/Revenue"='Capital' GROUP BY "Financial Year"
--? who was paid in transaction 7100452
SELECT "Supplier Name" FROM spend_over_500 WHERE "Transaction Number"=7100452
--? what does Housing spend the most on
/*first*/ SELECT "Expense Type" FROM spend_over_500 WHERE Directorate='Housing' GROUP BY 1 ORDER BY sum("Net Amount") DESC
/*first*/ SELECT "Expense Type" FROM spend_over_500 WHERE Directorate='Housing' GROUP BY 1 ORDER BY sum("Gross Amount") DESC
--? gross amount paid in december 2024
SELECT sum("Gross Amount") FROM spend_over_500 WHERE strftime("Payment Date",'%Y-%m')='2024-12'
--? how many payments have no contract reference
SELECT count(*) FROM spend_over_500 WHERE "Contract Ref" IS NULL
--? share of spend going to SMEs
/*among*/ SELECT sum("Net Amount") FILTER("SME Supplier"='Yes')/sum("Net Amount") FROM spend_over_500 
/*among*/ SELECT sum("Gross Amount") FILTER("SME Supplier"='Yes')/sum("Gross Amount") FROM spend_over_500 
--? temporary accomodation 2023/24 vs 2024/25
/*among*/ SELECT sum("Net Amount") FROM spend_over_500 WHERE "Expense Type"='Temporary Accommodation' GROUP BY "Financial Year"
/*among*/ SELECT sum("Gross Amount") FROM spend_over_500 WHERE "Expense Type"='Temporary Accommodation' GROUP BY "Financial Year"
--? monthly net spend on school transport
SELECT sum("Net Amount") FROM spend_over_500 WHERE "Expense Type"='School Transport' GROUP BY date_trunc('month',"Payment Date")
--? which directorate's spending rose the most between the two financial years
/*first*/ SELECT Directorate FROM spend_over_500 GROUP BY 1 ORDER BY sum("Net Amount") FILTER("Financial Year"='2024/25')-sum("Net Amount") FILTER("Financial Year"='2023/24') DESC
/*first*/ SELECT Directorate FROM spend_over_500 GROUP BY 1 ORDER BY sum("Gross Amount") FILTER("Financial Year"='2024/25')-sum("Gross Amount") FILTER("Financial Year"='2023/24') DESC
/*first*/ SELECT Directorate FROM spend_over_500 GROUP BY 1 ORDER BY sum("Net Amount") FILTER("Financial Year"='2024/25')/sum("Net Amount") FILTER("Financial Year"='2023/24') DESC
/*first*/ SELECT Directorate FROM spend_over_500 GROUP BY 1 ORDER BY sum("Gross Amount") FILTER("Financial Year"='2024/25')/sum("Gross Amount") FILTER("Financial Year"='2023/24') DESC
--? residential care as a percentage of total spend
/*among*/ SELECT sum("Net Amount") FILTER("Expense Type"='Residential Care')/sum("Net Amount") FROM spend_over_500 
/*among*/ SELECT sum("Gross Amount") FILTER("Expense Type"='Residential Care')/sum("Gross Amount") FROM spend_over_500 
--? capital versus revenue, net
/*among*/ SELECT sum("Net Amount") FROM spend_over_500 GROUP BY "Capital/Revenue"
--? average days to pay an invoice by directorate
SELECT avg("Payment Date"-"Invoice Date") FROM spend_over_500 GROUP BY Directorate
--? what percentage of invoices were paid within 30 days
/*among*/ SELECT avg(("Payment Date"-"Invoice Date"<=30)::INT) FROM spend_over_500
--? suppliers used by more than one directorate
SELECT "Supplier Name" FROM spend_over_500 GROUP BY 1 HAVING count(DISTINCT Directorate)>1
--? which day of the week do most payments go out
/*first*/ SELECT dayname("Payment Date") FROM spend_over_500 GROUP BY 1 ORDER BY count(*) DESC
--? total spend by directorate >> just 2024/25
SELECT sum("Net Amount") FROM spend_over_500 WHERE "Financial Year"='2024/25' GROUP BY Directorate
SELECT sum("Gross Amount") FROM spend_over_500 WHERE "Financial Year"='2024/25' GROUP BY Directorate
--? How much has the council paid Arrow Coaches? >> and Metro Cabs
SELECT sum("Net Amount") FROM spend_over_500 WHERE "Supplier Name"='Metro Cabs Ltd'
SELECT sum("Gross Amount") FROM spend_over_500 WHERE "Supplier Name"='Metro Cabs Ltd'
--? top 10 suppliers >> top 3 for Environment
SELECT "Supplier Name" FROM spend_over_500 WHERE Directorate='Environment' GROUP BY 1 ORDER BY sum("Net Amount") DESC LIMIT 3
SELECT "Supplier Name" FROM spend_over_500 WHERE Directorate='Environment' GROUP BY 1 ORDER BY sum("Gross Amount") DESC LIMIT 3
--? which directorate is over budget
--? spend by ward
--? council tax collected in 2024
