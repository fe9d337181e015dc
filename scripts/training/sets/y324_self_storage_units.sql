-- today: 2025-03-04
-- weight: 3
-- offers: false
CREATE TABLE unit_status AS SELECT pick(i,'f',['Airport Road','Northgate','Millbrook','Downtown','Fairview']) "Facility", chr(65+(i%6)::INT)||(1000+i) "Unit", pick(i,'z',['10x10','5x10','10x15','10x20','5x5']) "Size", split_part("Size",'x',1)::INT*split_part("Size",'x',2)::INT "Sq Ft", pick(i,'t',['Drive-Up','Climate Controlled','Interior']) "Unit Type", CASE WHEN rnd(i,'s')<.83 THEN 'Occupied' WHEN rnd(i,'s')<.97 THEN 'Vacant' ELSE 'Reserved' END "Status", round((30+"Sq Ft"*.9)*if("Unit Type"='Climate Controlled',1.3,1)) "Street Rate", CASE WHEN "Status"='Occupied' THEN ['Ann','Ben','Cara','Dale','Eva','Fred','Gina','Hal','Iris','Joe','Kim','Leo','Mia','Ned','Opal','Pete','Rosa','Sam','Tara','Vic','Wes','Yara','Zack','Noel','Beth','Carl','Dora','Emil','Faye','Glen'][i%30+1]||' '||['Adams','Boyd','Cruz','Dunn','Ellis','Frost','Gray','Hale','Ingram','Judd','Kerr','Lowe','Marsh','Nash','Ortiz','Pratt','Quinn','Rios','Shaw','Tate','Underwood','Voss','Webb','Young','Zane','Bloom','Chase','Drake','Finch','Greer'][i//30+1] END "Tenant", CASE WHEN "Status"='Occupied' THEN if(rnd(i,'b')<.2,'Business','Residential') END "Tenant Type", CASE WHEN "Status"='Occupied' THEN DATE '2025-02-28'-floor(rnd(i,'m')**2*1500)::INT END "Move In", CASE WHEN "Status"='Occupied' THEN round("Street Rate"*(.8+.3*rnd(i,'r')),2) END "Monthly Rent", CASE WHEN "Status"='Occupied' THEN if(rnd(i,'ap')<.55,'Yes','No') END "Autopay", CASE WHEN "Status"='Occupied' THEN if("Autopay"='No' AND rnd(i,'l')<.2,least(num(i,'dl',3,110),DATE '2025-03-01'-"Move In"),0) END "Days Late", round(ceil("Days Late"/30)*"Monthly Rent",2) "Balance Due", CASE WHEN "Status"='Occupied' THEN pick(i,'in',[12,0,18,25]) END "Insurance Premium", CASE WHEN "Days Late">60 THEN 'Lien notice sent' WHEN "Days Late">20 THEN 'Left voicemail' END "Notes" FROM range(900) t(i);
--? How many units are vacant?
SELECT count(*) FROM unit_status WHERE Status='Vacant'
--? monthly rent by facility
SELECT sum("Monthly Rent") FROM unit_status GROUP BY Facility
--? Average rent on a 10x10
SELECT avg("Monthly Rent") FROM unit_status WHERE Size='10x10'
--? move ins last month
SELECT count(*) FROM unit_status WHERE "Move In">='2025-02-01'
--? Total square feet at Northgate
SELECT sum("Sq Ft") FROM unit_status WHERE Facility='Northgate'
--? how many business tenants do we have
SELECT count(*) FROM unit_status WHERE "Tenant Type"='Business'
--? climate controlled units by size
SELECT count(*) FROM unit_status WHERE "Unit Type"='Climate Controlled' GROUP BY Size
--? How much are we owed?
SELECT sum("Balance Due") FROM unit_status
--? how many customers are delinquent
SELECT count(*) FROM unit_status WHERE "Days Late">0
--? Which site has the most empties?
/*first*/ SELECT Facility FROM unit_status WHERE Status='Vacant' GROUP BY 1 ORDER BY count(*) DESC
--? What are we asking for a 5x5?
SELECT avg("Street Rate") FROM unit_status WHERE Size='5x5'
SELECT DISTINCT "Street Rate" FROM unit_status WHERE Size='5x5'
--? who's been with us longest
/*first*/ SELECT Tenant FROM unit_status WHERE Tenant IS NOT NULL ORDER BY "Move In"
--? Occupancy by facility
SELECT avg((Status='Occupied')::INT) FROM unit_status GROUP BY Facility
SELECT sum("Sq Ft") FILTER(Status='Occupied')/sum("Sq Ft") FROM unit_status GROUP BY Facility
--? What percent of tenants are on autopay?
/*among*/ SELECT avg((Autopay='Yes')::INT) FROM unit_status WHERE Status='Occupied'
--? rent per square foot
/*among*/ SELECT sum("Monthly Rent")/sum("Sq Ft") FROM unit_status WHERE Status='Occupied'
/*among*/ SELECT avg("Monthly Rent"/"Sq Ft") FROM unit_status
/*among*/ SELECT sum("Monthly Rent")/sum("Sq Ft") FROM unit_status
--? Move ins by month in 2024
SELECT count(*) FROM unit_status WHERE year("Move In")=2024 GROUP BY month("Move In")
--? Do business tenants pay more than residential on average?
/*among*/ SELECT avg("Monthly Rent") FROM unit_status WHERE Status='Occupied' GROUP BY "Tenant Type"
--? balance due Downtown vs Millbrook
/*among*/ SELECT sum("Balance Due") FROM unit_status WHERE Facility IN ('Downtown','Millbrook') GROUP BY Facility
--? 5 tenants with the biggest balance
SELECT Tenant FROM unit_status ORDER BY "Balance Due" DESC NULLS LAST LIMIT 5
--? Which size brings in the most rent?
/*first*/ SELECT Size FROM unit_status GROUP BY 1 ORDER BY sum("Monthly Rent") DESC
--? How many units are vacant? >> at Fairview
SELECT count(*) FROM unit_status WHERE Status='Vacant' AND Facility='Fairview'
--? Average rent on a 10x10 >> by unit type
SELECT avg("Monthly Rent") FROM unit_status WHERE Size='10x10' GROUP BY "Unit Type"
--? 5 tenants with the biggest balance >> what do they owe in total?
SELECT sum(b) FROM (SELECT "Balance Due" b FROM unit_status ORDER BY 1 DESC NULLS LAST LIMIT 5)
--? How many people moved out in January?
--? operating costs per facility
