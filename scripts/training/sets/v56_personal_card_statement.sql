-- today: 2024-10-02
CREATE TABLE _m AS FROM (VALUES (1,'Woolworths','Supermarkets',12,190),(2,'Opal','Public Transport',3,18),(3,'Coles','Supermarkets',10,150),(4,'Uber Eats','Takeaway',22,75),(5,'Ampol','Fuel',45,110),(6,'Bunnings','Home Improvement',9,260),(7,'Dan Murphys','Liquor',18,120),(8,'Chemist Warehouse','Pharmacy',8,80),(9,'Kmart','Department Stores',10,140),(10,'Booking.com','Hotels',140,700),(11,'Qantas','Airlines',160,980)) t(k,mer,cat,lo,hi);
CREATE TABLE _b AS SELECT i, DATE '2023-04-01'+num(i,'d',0,548)::INT d, mer,cat, CASE WHEN k>5 AND rnd(i,'r')<.09 THEN 'REFUND' ELSE 'PURCHASE' END ty, round(lo+rnd(i,'a')**1.5*(hi-lo),2) a, CASE WHEN ty='PURCHASE' THEN a END deb, CASE WHEN ty='REFUND' THEN a END cr, CASE WHEN k=10 THEN pick(i,'f',['NZD','JPY','AUD']) ELSE 'AUD' END cur, CASE WHEN cur<>'AUD' AND ty='PURCHASE' THEN round(a*.03,2) ELSE 0 END fee, pick(i,'h',['Jess','Daniel']) who, CASE WHEN k IN (4,10,11) THEN 'Online' ELSE pick(i,'e',['Contactless','Apple Pay','Chip & PIN']) END how, coalesce(floor(deb),0)::INT pts FROM range(1,1201) t(i) JOIN _m ON k=1+floor(rnd(i,'m')**1.8*11);
CREATE TABLE card_activity AS SELECT d txn_date, d+1 posted_date, mer merchant_name, cat merchant_category, ty txn_type, deb debit_aud, cr credit_aud, cur original_currency, fee intl_fee_aud, who cardholder, CASE who WHEN 'Jess' THEN 4417 ELSE 9052 END card_last4, how entry_method, pts points_earned FROM _b ORDER BY d;
--? total spend in August
SELECT sum(deb) FROM _b WHERE strftime(d,'%Y%m')='202408'
SELECT sum(deb)-sum(cr) FROM _b WHERE strftime(d,'%Y%m')='202408'
--? Spend by cardholder this year
SELECT sum(deb) FROM _b WHERE year(d)=2024 GROUP BY who
SELECT sum(deb)-sum(cr) FROM _b WHERE year(d)=2024 GROUP BY who
--? How many points did we earn last month?
SELECT sum(pts) FROM _b WHERE d>='2024-09-01'
--? average Uber Eats order
SELECT avg(deb) FROM _b WHERE mer='Uber Eats'
--? number of refunds
SELECT count(cr) FROM _b
--? What did Daniel spend at Coles?
SELECT sum(deb) FROM _b WHERE who='Daniel' AND mer='Coles'
--? purchases over $500
SELECT count(*) FROM _b WHERE deb>500
SELECT deb FROM _b WHERE deb>500
--? how much do we blow on booze
SELECT sum(deb) FROM _b WHERE cat='Liquor'
SELECT sum(deb)-sum(cr) FROM _b WHERE cat='Liquor'
--? petrol this year
SELECT sum(deb) FROM _b WHERE cat='Fuel' AND year(d)=2024
--? How much money have we had back?
SELECT sum(cr) FROM _b
--? What did the bank sting us for paying overseas?
SELECT sum(fee) FROM _b
--? grocery bill last month
SELECT sum(deb) FROM _b WHERE cat='Supermarkets' AND d>='2024-09-01'
--? What percent of our spend is online?
/*among*/ SELECT sum(deb) FILTER(how='Online')/sum(deb) FROM _b
--? share of transactions on Apple Pay
/*among*/ SELECT avg((how='Apple Pay')::INT) FROM _b
--? Jess's share of takeaway spend
/*among*/ SELECT sum(deb) FILTER(who='Jess')/sum(deb) FROM _b WHERE cat='Takeaway'
--? supermarket spend per month in 2024
SELECT sum(deb) FROM _b WHERE cat='Supermarkets' AND year(d)=2024 GROUP BY month(d)
--? Do we spend more at Woolworths or Coles?
/*among*/ SELECT sum(deb) FROM _b WHERE cat='Supermarkets' GROUP BY mer
--? takeaway Q3 this year vs Q3 last year
/*among*/ SELECT sum(deb) FROM _b WHERE cat='Takeaway' AND quarter(d)=3 GROUP BY year(d)
--? What was our biggest purchase?
/*among*/ SELECT max(deb) FROM _b
--? top 3 categories by spend
SELECT cat FROM _b GROUP BY 1 ORDER BY sum(deb) DESC LIMIT 3
--? What did Daniel spend at Coles? >> and Jess?
SELECT sum(deb) FROM _b WHERE who='Jess' AND mer='Coles'
--? number of refunds >> by merchant
SELECT count(*) FROM _b WHERE cr>0 GROUP BY mer
--? How many points did we earn last month? >> and the month before
SELECT sum(pts) FROM _b WHERE strftime(d,'%Y%m')='202408'
--? How much interest have we been charged?
--? how many points have we redeemed
