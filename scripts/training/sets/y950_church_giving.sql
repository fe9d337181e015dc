-- today: 2025-04-04
-- weight: 3
-- offers: false
CREATE TABLE gifts AS SELECT 7000+i gift_id, DATE '2023-01-01'+num(i,'d',0,820)::INT received_on, received_on+3 banked_on, num(i,'e',1,90) envelope_no, ['Ann','Bob','Cora','Dev','Eve','Finn','Gail','Hugh','Iris','Joe'][envelope_no%10+1]||' '||['Abbot','Baird','Cole','Dunn','Eze','Frost','Gale','Hart','Ince','Judd'][envelope_no//10+1] giver, pick(i,'f',['General','Roof Appeal','Youth Work','Overseas Mission']) fund, pick(i,'m',['Standing Order','Cash','Card','Cheque']) "method", num(i,'a',1,40)*5 amount, envelope_no%4>0 ga_declaration, if(ga_declaration,amount*.25,0) ga_reclaimable, if("method"='Card',round(amount*.019,2),0) processing_fee, amount-processing_fee net_amount, if(rnd(i,'t')<.8,'yes','no') ack_sent FROM range(1800) t(i);
--? How much was given last month?
SELECT sum(amount) FROM gifts WHERE received_on>='2025-03-01'
--? donations by fund
SELECT sum(amount) FROM gifts GROUP BY fund
SELECT count(*) FROM gifts GROUP BY fund
--? Average gift in 2024
SELECT avg(amount) FROM gifts WHERE year(received_on)=2024
--? How much have we raised for the roof?
SELECT sum(amount) FROM gifts WHERE fund='Roof Appeal'
SELECT sum(net_amount) FROM gifts WHERE fund='Roof Appeal'
--? number of cheques this year
SELECT count(*) FROM gifts WHERE "method"='Cheque' AND year(received_on)=2025
--? How many different donors do we have?
SELECT count(DISTINCT giver) FROM gifts
--? Total from Bob Cole
SELECT sum(amount) FROM gifts WHERE giver='Bob Cole'
--? how many gifts over £150
SELECT count(*) FROM gifts WHERE amount>150
--? What can we get back from the taxman for 2024?
SELECT sum(ga_reclaimable) FROM gifts WHERE year(received_on)=2024
--? how many donations haven't had a thank you?
SELECT count(*) FROM gifts WHERE ack_sent='no'
--? Who is our most generous supporter?
/*first*/ SELECT giver FROM gifts GROUP BY 1 ORDER BY sum(amount) DESC
--? what have we lost in charges?
SELECT sum(processing_fee) FROM gifts
--? What share of the money comes by standing order?
/*among*/ SELECT sum(amount) FILTER("method"='Standing Order')/sum(amount) FROM gifts
--? percent of gifts with Gift Aid
/*among*/ SELECT avg(ga_declaration::INT) FROM gifts
--? average given per donor
SELECT sum(amount)/count(DISTINCT giver) FROM gifts
SELECT avg(amount) FROM gifts GROUP BY giver
--? Was giving higher in 2024 than 2023?
/*among*/ SELECT sum(amount) FROM gifts WHERE year(received_on)<2025 GROUP BY year(received_on)
--? monthly giving this year
SELECT sum(amount) FROM gifts WHERE year(received_on)=2025 GROUP BY month(received_on)
--? average gift cash vs card
/*among*/ SELECT avg(amount) FROM gifts WHERE "method" IN('Cash','Card') GROUP BY "method"
--? Which fund raised least?
/*first*/ SELECT fund FROM gifts GROUP BY 1 ORDER BY sum(amount)
--? top 5 donors in 2024
SELECT giver FROM gifts WHERE year(received_on)=2024 GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 5
--? How much was given last month? >> by fund
SELECT sum(amount) FROM gifts WHERE received_on>='2025-03-01' GROUP BY fund
--? Average gift in 2024 >> and 2023
SELECT avg(amount) FROM gifts WHERE year(received_on)=2023
--? Total from Bob Cole >> how many gifts was that?
SELECT count(*) FROM gifts WHERE giver='Bob Cole'
--? How far are we from the roof target?
--? giving by age group
