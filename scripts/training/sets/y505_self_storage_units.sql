-- today: 2025-05-02
-- weight: 3
CREATE TABLE unit_status_report AS SELECT pick(i,'f',['Airport Road','Midtown','Westlake','Fairview']) AS "Facility",'U'||(1000+i) AS "Unit",pick(i,'s',[100,50,150,25,200]) AS "Sq Ft",CASE WHEN "Sq Ft"=25 THEN 'Locker' ELSE pick(i,'t',['Drive-Up','Interior']) END AS "Unit Type",CASE WHEN "Unit Type"='Interior' AND rnd(i,'c')<0.7 THEN 'Yes' ELSE 'No' END AS "Climate Controlled",CASE WHEN rnd(i,'o')<0.83 THEN 'Occupied' ELSE pick(i,'v',['Vacant','Vacant','Reserved','Maintenance']) END AS "Status",round(30+"Sq Ft"*CASE WHEN "Climate Controlled"='Yes' THEN 1.3 ELSE 0.95 END) AS "Street Rate",CASE WHEN "Status"='Occupied' THEN ['Ann','Ben','Carl','Dina','Ed','Faye','Gus','Hana','Ivan','Jill','Ken','Lena','Moe','Nora','Otto','Pam','Ray','Sue','Ted','Una','Vic','Wes','Yara','Zoe','Cole','Beth','Drew','Gail','Hugh','Iris'][i%30+1]||' '||['Adams','Baker','Chen','Diaz','Evans','Ford','Gray','Hall','Ito','Jones','Kim','Lopez','Moore','Nash','Ortiz','Page','Reed','Soto','Tran','Vance','Ward','Young','Zane','Boyd','Cruz','Dean','Fox','Gill','Hunt','Lane'][i//30+1] END AS "Tenant",CASE WHEN "Status"='Occupied' THEN pick(i,'b',['Residential','Residential','Business']) END AS "Tenant Type",CASE WHEN "Status"='Occupied' THEN DATE '2025-04-30'-floor(rnd(i,'d')**1.6*1500)::INT END AS "Move In Date",CASE WHEN "Status"='Occupied' THEN round("Street Rate"*(0.8+rnd(i,'r')*0.3),2) END AS "Monthly Rent",CASE WHEN "Status"='Occupied' THEN CASE WHEN rnd(i,'a')<0.55 THEN 'Y' ELSE 'N' END END AS "Autopay",CASE WHEN "Status"='Occupied' THEN CASE WHEN rnd(i,'l')<CASE WHEN "Autopay"='Y' THEN 0.03 ELSE 0.2 END THEN least(num(i,'k',3,110),DATE '2025-05-01'-"Move In Date") ELSE 0 END END AS "Days Late",ceil("Days Late"/30)*"Monthly Rent" AS "Balance" FROM range(880) t(i);
--? How many vacant units do we have?
SELECT count(*) FROM unit_status_report WHERE Status='Vacant'
--? Total monthly rent by facility
SELECT sum("Monthly Rent") FROM unit_status_report GROUP BY Facility
--? average street rate for a locker
SELECT avg("Street Rate") FROM unit_status_report WHERE "Unit Type"='Locker'
--? How many move ins last month?
SELECT count(*) FROM unit_status_report WHERE "Move In Date">='2025-04-01'
--? units by status
SELECT count(*) FROM unit_status_report GROUP BY Status
--? Climate controlled units at Midtown
SELECT count(*) FROM unit_status_report WHERE Facility='Midtown' AND "Climate Controlled"='Yes'
--? total square feet at Westlake
SELECT sum("Sq Ft") FROM unit_status_report WHERE Facility='Westlake'
--? How many people are behind?
SELECT count(*) FROM unit_status_report WHERE "Days Late">0
--? Who owes us the most?
/*first*/ SELECT Tenant FROM unit_status_report ORDER BY Balance DESC NULLS LAST
--? how much space is sitting empty
SELECT sum("Sq Ft") FROM unit_status_report WHERE Status='Vacant'
SELECT sum("Sq Ft") FROM unit_status_report WHERE Status<>'Occupied'
--? What are our total arrears?
SELECT sum(Balance) FROM unit_status_report
--? how many units are out of service
SELECT count(*) FROM unit_status_report WHERE Status='Maintenance'
--? Occupancy rate by facility
SELECT avg((Status='Occupied')::INT) FROM unit_status_report GROUP BY Facility
SELECT sum("Sq Ft") FILTER(Status='Occupied')/sum("Sq Ft") FROM unit_status_report GROUP BY Facility
--? What percent of tenants are on autopay?
/*among*/ SELECT avg((Autopay='Y')::INT) FROM unit_status_report
--? share of rent from business tenants
/*among*/ SELECT sum("Monthly Rent") FILTER("Tenant Type"='Business')/sum("Monthly Rent") FROM unit_status_report
--? move ins by month this year
SELECT count(*) FROM unit_status_report WHERE year("Move In Date")=2025 GROUP BY month("Move In Date")
--? Average rent, drive-up vs interior
/*among*/ SELECT avg("Monthly Rent") FROM unit_status_report WHERE "Unit Type"<>'Locker' GROUP BY "Unit Type"
--? Does Midtown have more vacant units than Fairview?
/*among*/ SELECT count(*) FROM unit_status_report WHERE Status='Vacant' AND Facility IN ('Midtown','Fairview') GROUP BY Facility
--? Which facility has the highest average rent?
/*first*/ SELECT Facility FROM unit_status_report GROUP BY 1 ORDER BY avg("Monthly Rent") DESC
--? top 5 tenants by balance
SELECT Tenant,Balance FROM unit_status_report ORDER BY 2 DESC NULLS LAST LIMIT 5
--? How many vacant units do we have? >> by unit type
SELECT count(*) FROM unit_status_report WHERE Status='Vacant' GROUP BY "Unit Type"
--? Total monthly rent by facility >> and altogether?
SELECT sum("Monthly Rent") FROM unit_status_report
--? total square feet at Westlake >> Airport Road?
SELECT sum("Sq Ft") FROM unit_status_report WHERE Facility='Airport Road'
--? How many move outs last month?
--? What did we collect in late fees?
