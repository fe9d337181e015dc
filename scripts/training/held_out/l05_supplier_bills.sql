-- today: 2025-04-02
CREATE TABLE suppliers AS SELECT 'V'||(100+row_number() OVER ()) AS "Vendor No",* FROM (VALUES ('Ashgrove Packaging','Materials','UK',30),('Nordlicht GmbH','Materials','Germany',60),('Swift Freight','Logistics','UK',30),('CloudNine Hosting','IT','Ireland',14),('Pennine Energy','Utilities','UK',14),('Marlow & Finch','Professional Services','UK',30),('Delta Pallets','Logistics','Netherlands',45),('Brightside Media','Marketing','UK',30),('Keystone Software','IT','USA',30),('Oakley Cleaning','Facilities','UK',14),('Vega Plastics','Materials','Spain',60),('Harbour Print','Marketing','UK',30),('Tern Security','Facilities','UK',30),('Quill Legal','Professional Services','UK',45)) t("Vendor Name","Spend Category",Country,"Terms (days)");
CREATE TABLE _b AS SELECT *,DATE '2023-01-03'+num(i,'d',0,817)::INT AS d, d+"Terms (days)" AS due, due+num(i,'p',-12,16)::INT AS pd, round(80+rnd(i,'n')**3*14000,2) AS net, CASE WHEN rnd(i,'x')<0.025 THEN 'Disputed' WHEN pd>DATE '2025-03-31' OR rnd(i,'y')<0.02 THEN 'Awaiting Payment' ELSE 'Paid' END AS st FROM (SELECT i,'V'||(101+floor(rnd(i,'v')**1.5*12)::INT) AS "Vendor No" FROM range(1,1501) t(i)) JOIN suppliers USING("Vendor No");
CREATE TABLE bills AS SELECT 'BILL-'||(4000+i) AS "Bill Ref","Vendor No",d AS "Bill Date",due AS "Due Date",if(st='Paid',pd,NULL) AS "Paid Date",if(rnd(i,'po')<0.78,'PO'||(70000+i),NULL) AS "PO Number",pick(i,'cc',['Production','Warehouse','Head Office','Sales','R&D']) AS "Cost Centre",net AS "Net (GBP)",if(Country='UK',round(net*0.2,2),0) AS "VAT (GBP)",round(net+"VAT (GBP)",2) AS "Gross (GBP)",if(st='Paid',0,"Gross (GBP)") AS "Balance Due",st AS Status,pick(i,'ap',['Helen Marsh','Tom Okafor','Priya Nair','Greg Sutton']) AS "Approved By",if(st='Paid',pick(i,'pm',['BACS','BACS','Direct Debit','Card']),NULL) AS "Pay Method" FROM _b ORDER BY i;
CREATE VIEW _s AS SELECT *,"Net (GBP)" AS n,"Gross (GBP)" AS g,year("Bill Date") AS y,"Vendor Name" AS v FROM bills JOIN suppliers USING("Vendor No");
--? how much do we owe suppliers
SELECT sum("Balance Due") FROM _s
--? top 5 vendors by spend
SELECT v,sum(n) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT v,sum(g) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? VAT on bills dated Q1 2025
SELECT sum("VAT (GBP)") FROM _s WHERE y=2025
--? how many bills are in dispute
SELECT count(*) FROM _s WHERE Status='Disputed'
--? net spend by cost centre last year
SELECT sum(n) FROM _s WHERE y=2024 GROUP BY "Cost Centre"
--? What are our payment terms with Nordlicht?
SELECT "Terms (days)" FROM suppliers WHERE "Vendor Name" LIKE 'Nord%'
--? when is BILL-4210 due
SELECT "Due Date" FROM _s WHERE "Bill Ref"='BILL-4210'
--? who approves the most bills
/*first*/ SELECT "Approved By" FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? IT spend 2024
SELECT sum(n) FROM _s WHERE y=2024 AND "Spend Category"='IT'
SELECT sum(g) FROM _s WHERE y=2024 AND "Spend Category"='IT'
--? how much did we pay out in March 2025
SELECT sum(g) FROM _s WHERE "Paid Date">='2025-03-01'
--? average bill from swift freight
SELECT avg(g) FROM _s WHERE v='Swift Freight'
SELECT avg(n) FROM _s WHERE v='Swift Freight'
--? list suppliers outside the UK
SELECT "Vendor Name" FROM suppliers WHERE Country<>'UK'
--? outstanding balance by supplier
SELECT sum("Balance Due") FROM _s GROUP BY v
SELECT sum("Balance Due") FROM _s WHERE Status<>'Paid' GROUP BY v
--? how many bills over 10k gross did Priya approve
SELECT count(*) FROM _s WHERE g>10000 AND "Approved By"='Priya Nair'
--? what % of bills have no PO
/*among*/ SELECT avg(("PO Number" IS NULL)::INT) FROM _s
--? logistics spend 2024 vs 2023
/*among*/ SELECT sum(n) FROM _s WHERE y<2025 AND "Spend Category"='Logistics' GROUP BY y
/*among*/ SELECT sum(g) FROM _s WHERE y<2025 AND "Spend Category"='Logistics' GROUP BY y
--? Ashgrove's share of total net spend
/*among*/ SELECT sum(n) FILTER(v LIKE 'Ash%')/sum(n) FROM _s
--? gross billed per quarter
SELECT sum(g) FROM _s GROUP BY y,quarter("Bill Date")
--? by what percent did net spend grow from 2023 to 2024
/*among*/ SELECT sum(n) FILTER(y=2024)/sum(n) FILTER(y=2023)-1 FROM _s
--? dispute rate per spend category
SELECT avg((Status='Disputed')::INT) FROM _s GROUP BY "Spend Category"
--? how long do we take to pay on average
SELECT avg("Paid Date"-"Bill Date") FROM _s
--? how many bills were paid after the due date
SELECT count(*) FROM _s WHERE "Paid Date">"Due Date"
--? total overdue right now
SELECT sum("Balance Due") FROM _s WHERE "Due Date"<'2025-04-02'
SELECT sum("Balance Due") FROM _s WHERE "Due Date"<'2025-04-02' AND Status='Awaiting Payment'
--? vendors that have never billed us
SELECT "Vendor Name" FROM suppliers ANTI JOIN bills USING("Vendor No")
--? net spend by category >> this year only
SELECT sum(n) FROM _s WHERE y=2025 GROUP BY "Spend Category"
--? how many bills are awaiting payment >> what are they worth
SELECT sum(g) FROM _s WHERE Status='Awaiting Payment'
SELECT sum(n) FROM _s WHERE Status='Awaiting Payment'
--? gross paid by direct debit >> and card
SELECT sum(g) FROM _s WHERE "Pay Method"='Card'
--? early payment discounts captured
--? is the warehouse over budget
--? when does the Pennine Energy contract expire
