-- today: 2025-01-20
-- offers: false
CREATE TABLE "Account List" AS SELECT 'AC'||(1000+i) AS "Acct #", ['Acorn','Beacon','Cedar','Dover','Elkhorn','Fairview','Glenn','Hudson','Ironwood','Jasper','Keystone','Liberty','Mesa','Newport','Oakley','Prairie','Quincy','Ridge','Sterling','Tipton'][1+i%20]||' '||['Foods','Bakery','Farms','Labs','Pharma','Medical','Tools','Plastics','Metals','Goods','Outfitters','Direct','Brewing','Winery','Beverage','Beauty','Soap','Naturals'][1+i//20] AS "Customer", ['Food','Health','Industrial','E-commerce','Drinks','Cosmetics'][1+i//60] AS "Industry", pick(i,'s',['OH','MI','IN','PA','KY']) AS "State", pick(i,'o',['Marcy Dunn','Luis Vega','Ted Olsen','Anita Rao','Will Chen']) AS "Owner", num(i,'y',2014,2024) AS "First Year", CASE WHEN "First Year"<2024 AND rnd(i,'x')<0.14 THEN 'Lapsed' ELSE 'Active' END AS "Status", CASE WHEN "First Year"<=2022 THEN round((2000+rnd(i,'b')**3*150000)*(0.7+rnd(i,'2')*0.4)) ELSE 0 END AS "Sales 2022", CASE WHEN "First Year"<=2023 THEN round((2000+rnd(i,'b')**3*150000)*(0.7+rnd(i,'3')*0.5)) ELSE 0 END AS "Sales 2023", CASE WHEN "Status"='Active' THEN round((2000+rnd(i,'b')**3*150000)*(0.7+rnd(i,'4')*0.7)) ELSE 0 END AS "Sales 2024", CASE WHEN "Status"='Active' THEN num(i,'n',2,40) ELSE 0 END AS "Orders 2024", num(i,'l',1,12)*2500 AS "Credit Limit", round("Sales 2024"*rnd(i,'a')*0.2,2) AS "AR Balance", num(i,'p',15,75) AS "Avg Days to Pay", CASE WHEN rnd(i,'c')<0.35 THEN 'Yes' ELSE 'No' END AS "Contract", CASE WHEN "Contract"='Yes' THEN DATE '2025-02-01'+num(i,'e',0,600)::INT END AS "Contract End" FROM range(360) t(i);
CREATE TABLE _a AS SELECT *, "Sales 2022" AS a, "Sales 2023" AS b, "Sales 2024" AS c FROM "Account List";
--? total sales last year
SELECT sum(c) FROM _a
--? active accounts per owner
SELECT count(*) FROM _a WHERE Status='Active' GROUP BY Owner
--? 2023 sales by industry
SELECT sum(b) FROM _a GROUP BY Industry
--? credit limit for Mesa Tools
SELECT "Credit Limit" FROM _a WHERE Customer='Mesa Tools'
--? how many customers in Ohio
SELECT count(*) FROM _a WHERE State='OH'
SELECT count(*) FROM _a WHERE State='OH' AND Status='Active'
--? which contracts end in March
SELECT Customer FROM _a WHERE strftime("Contract End",'%Y-%m')='2025-03'
--? how many accounts did over 100k in 2024
SELECT count(*) FROM _a WHERE c>100000
--? Hudson Foods sales, all three years added up
SELECT a+b+c FROM _a WHERE Customer='Hudson Foods'
--? how much are we owed
SELECT sum("AR Balance") FROM _a
--? who's over their limit
SELECT Customer FROM _a WHERE "AR Balance">"Credit Limit"
--? which industry is slowest to pay
/*first*/ SELECT Industry FROM _a GROUP BY 1 ORDER BY avg("Avg Days to Pay") DESC
--? what were the customers we lost worth in 2023
SELECT sum(b) FROM _a WHERE Status='Lapsed'
--? how much came from brand new customers last year
SELECT sum(c) FROM _a WHERE "First Year"=2024
--? how many accounts shrank in 2024
SELECT count(*) FROM _a WHERE c<b
SELECT count(*) FROM _a WHERE c<b AND c>0
--? what % of 2024 sales is under contract
/*among*/ SELECT sum(c) FILTER(Contract='Yes')/sum(c) FROM _a
--? share of last year's revenue from our top 10
/*among*/ SELECT (SELECT sum(c) FROM (SELECT c FROM _a ORDER BY c DESC LIMIT 10))/sum(c) FROM _a
--? average order value 2024
SELECT sum(c)/sum("Orders 2024") FROM _a
--? lapse rate by owner
SELECT avg((Status='Lapsed')::INT) FROM _a GROUP BY Owner
--? % growth 23 to 24
/*among*/ SELECT sum(c)/sum(b)-1 FROM _a
--? Michigan vs Indiana last year
/*among*/ SELECT sum(c) FROM _a WHERE State IN ('MI','IN') GROUP BY State
--? do contract customers pay quicker
/*among*/ SELECT avg("Avg Days to Pay") FROM _a GROUP BY Contract
--? five biggest dollar drops on 2023
SELECT Customer FROM _a ORDER BY c-b LIMIT 5
--? Ted's largest account
/*first*/ SELECT Customer FROM _a WHERE Owner='Ted Olsen' ORDER BY c DESC
/*first*/ SELECT Customer FROM _a WHERE Owner='Ted Olsen' ORDER BY a+b+c DESC
--? fastest growing industry last year
/*first*/ SELECT Industry FROM _a GROUP BY 1 ORDER BY sum(c)/sum(b) DESC
--? sales by year
/*among*/ SELECT sum(a),sum(b),sum(c) FROM _a
--? drinks sales in 2024 >> and the year before
SELECT sum(b) FROM _a WHERE Industry='Drinks'
--? how many of Marcy's accounts have lapsed >> names?
SELECT Customer FROM _a WHERE Owner='Marcy Dunn' AND Status='Lapsed'
--? top 3 customers in 2024 >> what about 2022
SELECT Customer FROM _a ORDER BY a DESC LIMIT 3
--? sales in December
--? what's our best selling box size
