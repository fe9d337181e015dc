-- today: 2025-11-04
-- weight: 3
CREATE TABLE holders AS SELECT 'H'||(100+i) "Holder ID", ['Amy','Boris','Chen','Dina','Ezra','Flo','Gus','Hiro','Ines','Joel','Kira','Liam'][1+i%12]||' '||['Abara','Blum','Costa','Drake','Engel','Frost','Gill','Haas','Imai','Joshi'][1+i//12] "Holder Name", pick(i,'d',['Engineering','Sales','Product','Operations','People']) "Department", pick(i,'l',['Junior','Senior','Lead','Executive']) "Seniority", pick(i,'o',['Boston','Toronto','Berlin']) "Office", CASE WHEN rnd(i,'s')<.8 THEN 'Current' ELSE 'Former' END "Employment Status" FROM range(120) t(i);
CREATE TABLE awards AS SELECT 'G-'||(1000+i) "Grant ID", h."Holder ID", DATE '2020-01-15'+num(i,'d',0,2115)::INT "Grant Date", ("Grant Date"+INTERVAL 4 YEAR)::DATE "Fully Vested Date", pick(i,'t',['ISO','NSO','RSU']) "Award Type", pick(i,'r',['Refresh','Promotion','Retention','Performance']) "Grant Reason", num(i,'q',20,600)*10*CASE WHEN Seniority='Executive' THEN 4 ELSE 1 END "Shares Granted", CASE WHEN "Award Type"<>'RSU' THEN (year("Grant Date")-2019)*1.35 END "Strike Price", round("Shares Granted"*(year("Grant Date")-2019)*CASE WHEN "Award Type"='RSU' THEN 1.35 ELSE .7 END,2) "Fair Value at Grant", CASE WHEN DATE '2025-11-01'-"Grant Date"<365 THEN 0 ELSE floor("Shares Granted"*least(1,(DATE '2025-11-01'-"Grant Date")/1461))::INT END "Shares Vested", CASE WHEN "Employment Status"='Former' THEN "Shares Granted"-"Shares Vested" ELSE 0 END "Shares Forfeited", "Shares Granted"-"Shares Vested"-"Shares Forfeited" "Shares Unvested", CASE WHEN "Award Type"<>'RSU' AND rnd(i,'x')<.35 THEN "Shares Vested"//2 ELSE 0 END "Shares Exercised", CASE WHEN rnd(i,'a')<.9 THEN 'Yes' ELSE 'No' END "Agreement Signed" FROM range(1,481) t(i) JOIN holders h ON h."Holder ID"='H'||(100+num(i,'h',0,119)) ORDER BY i;
--? How many shares have we granted in total?
SELECT sum("Shares Granted") FROM awards
--? unvested shares by department
SELECT sum("Shares Unvested") FROM awards JOIN holders USING("Holder ID") GROUP BY Department
--? How many grants did we make this year?
SELECT count(*) FROM awards WHERE year("Grant Date")=2025
--? average strike price on ISOs
SELECT avg("Strike Price") FROM awards WHERE "Award Type"='ISO'
SELECT sum("Strike Price"*"Shares Granted")/sum("Shares Granted") FROM awards WHERE "Award Type"='ISO'
--? How many agreements are unsigned?
SELECT count(*) FROM awards WHERE "Agreement Signed"='No'
--? fair value of 2024 grants
SELECT sum("Fair Value at Grant") FROM awards WHERE year("Grant Date")=2024
--? How many vested shares does Dina Costa have?
SELECT sum("Shares Vested") FROM awards JOIN holders USING("Holder ID") WHERE "Holder Name"='Dina Costa'
--? how many holders are in Berlin
SELECT count(*) FROM holders WHERE Office='Berlin'
SELECT count(DISTINCT "Holder ID") FROM awards JOIN holders USING("Holder ID") WHERE Office='Berlin'
--? Shares exercised by former employees
SELECT sum("Shares Exercised") FROM awards JOIN holders USING("Holder ID") WHERE "Employment Status"='Former'
--? number of grants by award type
SELECT count(*) FROM awards GROUP BY "Award Type"
--? Average shares in a promotion grant
SELECT avg("Shares Granted") FROM awards WHERE "Grant Reason"='Promotion'
--? how much stock did leavers walk away from?
SELECT sum("Shares Forfeited") FROM awards
--? How much equity have we handed to the top brass?
SELECT sum("Shares Granted") FROM awards JOIN holders USING("Holder ID") WHERE Seniority='Executive'
SELECT sum("Fair Value at Grant") FROM awards JOIN holders USING("Holder ID") WHERE Seniority='Executive'
--? What percent of granted shares have vested?
/*among*/ SELECT sum("Shares Vested")/sum("Shares Granted") FROM awards
--? Engineering's share of all shares granted
/*among*/ SELECT sum("Shares Granted") FILTER(Department='Engineering')/sum("Shares Granted") FROM awards JOIN holders USING("Holder ID")
--? what proportion of grants are RSUs
/*among*/ SELECT avg(("Award Type"='RSU')::INT) FROM awards
--? Forfeited as a % of granted by office
SELECT sum("Shares Forfeited")/sum("Shares Granted") FROM awards JOIN holders USING("Holder ID") GROUP BY Office
--? shares granted per year
SELECT sum("Shares Granted") FROM awards GROUP BY year("Grant Date")
--? Did we make more grants in 2024 than 2023?
/*among*/ SELECT count(*) FROM awards WHERE year("Grant Date") IN (2023,2024) GROUP BY year("Grant Date")
--? Boston vs Toronto average shares per grant
/*among*/ SELECT avg("Shares Granted") FROM awards JOIN holders USING("Holder ID") WHERE Office<>'Berlin' GROUP BY Office
--? vested vs unvested in Sales
/*among*/ SELECT sum("Shares Vested"),sum("Shares Unvested") FROM awards JOIN holders USING("Holder ID") WHERE Department='Sales'
--? Top 10 holders by shares granted
SELECT "Holder Name" FROM awards JOIN holders USING("Holder ID") GROUP BY 1 ORDER BY sum("Shares Granted") DESC LIMIT 10
--? Who has the most unvested shares?
/*first*/ SELECT "Holder Name" FROM awards JOIN holders USING("Holder ID") GROUP BY 1 ORDER BY sum("Shares Unvested") DESC
--? which department has exercised the fewest shares
/*first*/ SELECT Department FROM awards JOIN holders USING("Holder ID") GROUP BY 1 ORDER BY sum("Shares Exercised")
--? Most common reason for a grant
/*first*/ SELECT "Grant Reason" FROM awards GROUP BY 1 ORDER BY count(*) DESC
--? How many grants did we make this year? >> how many shares was that?
SELECT sum("Shares Granted") FROM awards WHERE year("Grant Date")=2025
--? fair value of 2024 grants >> by award type
SELECT sum("Fair Value at Grant") FROM awards WHERE year("Grant Date")=2024 GROUP BY "Award Type"
--? Who has the most unvested shares? >> in Product
/*first*/ SELECT "Holder Name" FROM awards JOIN holders USING("Holder ID") WHERE Department='Product' GROUP BY 1 ORDER BY sum("Shares Unvested") DESC
--? How many shares are left in the option pool?
--? tax withheld on exercises last year
