-- today: 2025-01-08
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE exchange_rates AS FROM (VALUES ('USD',1.0),('EUR',1.08),('GBP',1.27),('JPY',0.0066)) t(Currency,Rate_To_USD);
CREATE TABLE accounts AS SELECT 'A'||(100+i) Account_ID, ['Alder','Boreal','Cobalt','Delmar','Ember','Fjord','Granite','Helio','Ionic','Jasper'][1+i%10]||' '||['Systems','Group','Partners','Holdings','Works','Labs'][1+i//10] Account_Name, pick(i,'i',['Manufacturing','Retail','Healthcare','Finance','Unknown']) Industry, ['United States','Germany','United Kingdom','Japan','United States','France'][num(i,'c',1,6)] Country, num(i,'e',20,4000) Employees FROM range(60) t(i);
CREATE TABLE deals AS SELECT 'D'||(3000+i) Deal_ID, Account_ID, pick(i,'o',['Maya Chen','Tom Becker','Priya Nair','Luis Ortega','Hannah Cole','Ken Sato']) Deal_Owner, pick(i,'l',['Inbound','Outbound','Partner','Event']) Lead_Source, DATE '2023-01-03'+num(i,'d',0,720)::INT Created_Date, CASE WHEN Created_Date+num(i,'cy',14,170)::INT<=DATE '2024-12-31' THEN Created_Date+num(i,'cy',14,170)::INT END Closed_Date, CASE WHEN Closed_Date IS NULL THEN pick(i,'s',['Discovery','Proposal','Negotiation']) WHEN rnd(i,'w')<0.4 THEN 'Closed Won' ELSE 'Closed Lost' END Stage, CASE Stage WHEN 'Discovery' THEN 20 WHEN 'Proposal' THEN 50 WHEN 'Negotiation' THEN 75 WHEN 'Closed Won' THEN 100 ELSE 0 END Probability, num(i,'a',30,700)*100*CASE WHEN Country='Japan' THEN 150 ELSE 1 END Amount, CASE Country WHEN 'United States' THEN 'USD' WHEN 'Japan' THEN 'JPY' WHEN 'United Kingdom' THEN 'GBP' ELSE 'EUR' END Currency, CASE WHEN Stage='Closed Lost' THEN pick(i,'r',['Price','Competitor','No budget','Timing']) END Lost_Reason FROM range(1,851) t(i) JOIN accounts ON Account_ID='A'||(100+num(i,'ac',0,59)) ORDER BY i;
--? How many deals did we win in 2024?
SELECT count(*) FROM deals WHERE Stage='Closed Won' AND year(Closed_Date)=2024
--? Total value of won deals in USD
SELECT sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won'
--? open deals by stage
SELECT count(*) FROM deals WHERE Closed_Date IS NULL GROUP BY Stage
--? What's our average deal size?
SELECT avg(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID)
SELECT avg(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won'
--? Won amount by currency
SELECT sum(Amount) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' GROUP BY Currency
SELECT sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' GROUP BY Currency
--? How many healthcare accounts do we have?
SELECT count(*) FROM accounts WHERE Industry='Healthcare'
--? how many deals did Priya lose
SELECT count(*) FROM deals WHERE Deal_Owner='Priya Nair' AND Stage='Closed Lost'
--? How big is our pipeline?
SELECT sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Closed_Date IS NULL
SELECT sum(Amount) FROM deals WHERE Closed_Date IS NULL GROUP BY Currency
--? How long is our sales cycle?
SELECT avg(Closed_Date-Created_Date) FROM deals
SELECT avg(Closed_Date-Created_Date) FROM deals WHERE Stage='Closed Won'
--? bookings last quarter
SELECT sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' AND Closed_Date>='2024-10-01'
SELECT sum(Amount) FROM deals WHERE Stage='Closed Won' AND Closed_Date>='2024-10-01' GROUP BY Currency
--? What's the weighted forecast in dollars?
SELECT sum(Amount*Rate_To_USD*Probability/100) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Closed_Date IS NULL
--? How often were we beaten by a rival?
SELECT count(*) FROM deals WHERE Lost_Reason='Competitor'
/*among*/ SELECT count(*) FILTER(Lost_Reason='Competitor')/count(Lost_Reason) FROM deals
/*among*/ SELECT count(*) FILTER(Lost_Reason='Competitor')/count(Closed_Date) FROM deals
--? What's our win rate?
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM deals WHERE Closed_Date IS NOT NULL
--? win rate by lead source
SELECT avg((Stage='Closed Won')::INT) FROM deals WHERE Closed_Date IS NOT NULL GROUP BY Lead_Source
--? What share of won revenue comes from Japan?
/*among*/ SELECT sum(Amount*Rate_To_USD) FILTER(Country='Japan')/sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won'
--? Won revenue 2023 vs 2024
/*among*/ SELECT sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' GROUP BY year(Closed_Date)
--? New deals created per quarter in 2024
SELECT count(*) FROM deals WHERE year(Created_Date)=2024 GROUP BY quarter(Created_Date)
--? Has Maya won more deals than Tom?
/*among*/ SELECT count(*) FROM deals WHERE Stage='Closed Won' AND Deal_Owner IN ('Maya Chen','Tom Becker') GROUP BY Deal_Owner
--? Top 5 customers by won revenue
SELECT Account_Name FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount*Rate_To_USD) DESC LIMIT 5
SELECT Account_Name,sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount*Rate_To_USD) DESC LIMIT 5
--? Which country have we sold the most to?
/*first*/ SELECT Country FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount*Rate_To_USD) DESC
--? How many deals did we win in 2024? >> by rep
SELECT count(*) FROM deals WHERE Stage='Closed Won' AND year(Closed_Date)=2024 GROUP BY Deal_Owner
--? Total value of won deals in USD >> just Germany
SELECT sum(Amount*Rate_To_USD) FROM deals JOIN exchange_rates USING(Currency) JOIN accounts USING(Account_ID) WHERE Stage='Closed Won' AND Country='Germany'
--? how many deals did Priya lose >> and Luis?
SELECT count(*) FROM deals WHERE Deal_Owner='Luis Ortega' AND Stage='Closed Lost'
--? Who hit quota last year?
--? How many demos did we give in December?
