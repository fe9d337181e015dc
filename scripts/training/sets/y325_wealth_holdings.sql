-- today: 2025-01-06
-- weight: 3
-- offers: false
CREATE TABLE clients AS SELECT 'C'||(300+i) client_id, ['Alan','Bridget','Colin','Diana','Edward','Frances','Gavin','Helen','Ian','Judith','Keith','Laura'][i%12+1]||' '||['Ashby','Bellamy','Corbett','Denton','Everly','Fairfax','Goodwin','Hartley','Irwin','Jessop'][i//12+1] client_name, pick(i,'a',['Priya Nair','Tom Ledger','Sara Holm','Marcus Bell']) adviser, pick(i,'r',['3 - Balanced','2 - Cautious','4 - Growth','5 - Adventurous']) risk_profile, DATE '2016-01-01'+num(i,'o',0,3270)::INT onboarded_date, num(i,'ag',34,86) age, pick(i,'of',['Leeds','York','Harrogate']) office, if(rnd(i,'k')<.14,'Overdue','Current') kyc_status FROM range(120) t(i);
CREATE TABLE funds AS FROM (VALUES ('F01','Global Index Tracker','Equity',0.12),('F02','UK Dividend Leaders','Equity',0.68),('F03','Sterling Corporate Credit','Fixed Income',0.42),('F04','Short Gilt','Fixed Income',0.1),('F05','Emerging Asia','Equity',0.95),('F06','Commercial Bricks','Property',0.88),('F07','Liquidity Reserve','Cash',0.08),('F08','Technology Select','Equity',0.79)) t(fund_code,fund_name,asset_class,ocf_pct);
CREATE TABLE holdings AS SELECT 'H'||(10000+c*8+f) holding_id, 'C'||(300+c) client_id, 'F0'||(f+1) fund_code, pick(c*8+f,'w',['ISA','SIPP','General Account','Offshore Bond']) wrapper, DATE '2024-12-31' valuation_date, num(c*8+f,'u',800,22000)*num(c,'sz',1,4) units, [4.12,2.31,1.08,0.97,3.4,1.55,1.0,6.25][f+1]::DOUBLE unit_price, round(units*unit_price,2) market_value, round(market_value/(1+[.3,.1,.02,0,-.05,-.1,0,.5][f+1]+if(f=6,0,.3*(rnd(c*8+f,'g')-.5))),2) book_cost, round(market_value-book_cost,2) unrealised_gain, round(market_value*[.018,.045,.05,.035,.02,.04,.045,.003][f+1],2) est_annual_income, round(market_value*pick(c,'fe',[.0075,.005,.01]),2) annual_advice_fee FROM range(120) a(c), range(8) b(f) WHERE rnd(c*8+f,'h')<.62 OR f=0;
--? Market value by asset class
SELECT sum(market_value) FROM holdings JOIN funds USING(fund_code) GROUP BY asset_class
--? How many clients does each adviser have?
SELECT count(*) FROM clients GROUP BY adviser
--? how much is held in ISAs
SELECT sum(market_value) FROM holdings WHERE wrapper='ISA'
--? Clients onboarded last year
SELECT count(*) FROM clients WHERE year(onboarded_date)=2024
SELECT client_name FROM clients WHERE year(onboarded_date)=2024
--? advice fees by office
SELECT sum(annual_advice_fee) FROM holdings JOIN clients USING(client_id) GROUP BY office
--? Average age of our cautious clients
SELECT avg(age) FROM clients WHERE risk_profile='2 - Cautious'
--? total unrealised gain on Technology Select
SELECT sum(unrealised_gain) FROM holdings WHERE fund_code='F08'
--? What's our AUM?
SELECT sum(market_value) FROM holdings
--? How much money does Priya look after?
SELECT sum(market_value) FROM holdings JOIN clients USING(client_id) WHERE adviser='Priya Nair'
--? how many positions are under water
SELECT count(*) FROM holdings WHERE unrealised_gain<0
--? What's Helen Corbett's portfolio worth?
SELECT sum(market_value) FROM holdings JOIN clients USING(client_id) WHERE client_name='Helen Corbett'
--? how much is in pensions
SELECT sum(market_value) FROM holdings WHERE wrapper='SIPP'
--? What share of the money is in equity?
/*among*/ SELECT sum(market_value) FILTER(asset_class='Equity')/sum(market_value) FROM holdings JOIN funds USING(fund_code)
--? percent of clients with overdue KYC
/*among*/ SELECT avg((kyc_status='Overdue')::INT) FROM clients
--? Advice fees as a percentage of market value
/*among*/ SELECT sum(annual_advice_fee)/sum(market_value) FROM holdings
--? New clients per year
SELECT count(*) FROM clients GROUP BY year(onboarded_date)
--? Leeds vs York market value
/*among*/ SELECT sum(market_value) FROM holdings JOIN clients USING(client_id) WHERE office IN ('Leeds','York') GROUP BY office
--? Does Tom earn more in fees than Sara?
/*among*/ SELECT sum(annual_advice_fee) FROM holdings JOIN clients USING(client_id) WHERE adviser IN ('Tom Ledger','Sara Holm') GROUP BY adviser
--? Our 10 biggest clients
SELECT client_name FROM holdings JOIN clients USING(client_id) GROUP BY 1 ORDER BY sum(market_value) DESC LIMIT 10
--? which fund has the highest OCF
/*first*/ SELECT fund_name FROM funds ORDER BY ocf_pct DESC
--? Market value by asset class >> only Marcus's clients
SELECT sum(market_value) FROM holdings JOIN funds USING(fund_code) JOIN clients USING(client_id) WHERE adviser='Marcus Bell' GROUP BY asset_class
--? how much is held in ISAs >> and offshore bonds?
SELECT sum(market_value) FROM holdings WHERE wrapper='Offshore Bond'
--? advice fees by office >> by adviser instead
SELECT sum(annual_advice_fee) FROM holdings JOIN clients USING(client_id) GROUP BY adviser
--? How much did clients withdraw in December?
--? What was our market value at the end of 2022?
